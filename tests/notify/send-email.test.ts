import { Log, LogLevel } from 'miniflare'
import { expect, test } from 'vitest'
import { mailedPlayer } from '../support/mail.ts'
import { startServer } from '../support/server.ts'

test('mail is plainly off until a sender is set, and then goes by the send_email binding', async () => {
  // Miniflare's binding logs a mail in place of sending it.
  const logged = []
  const log = Object.assign(new Log(LogLevel.INFO), { log: (line) => logged.push(line) })
  const miniflare = { log, email: { send_email: [{ name: 'EMAIL' }] } }
  const server = await startServer({ toys: true, publicUrl: 'https://postern.example', miniflare })
  try {
    const [ann, ben] = await Promise.all(['Ann', 'Ben'].map((name) => mailedPlayer(server, name)))
    expect((await ann.get('/api/site')).body.mail).toBe(false)
    expect((await ann.put('/api/me/email', { address: 'a@example.com' })).body.code).toBe(
      'mail-off',
    )

    const variables = { MAIL_FROM: 'turns@postern.example', REPLY_ADDRESS: 'play@postern.example' }
    await server.restart({ variables })
    await ann.play(await server.game({ game: 'toy', scenario: 'race', seats: [ann, ben] }), 'end')
    await expect.poll(() => logged.join('\n')).toContain(`To: ${ben.address}`)
    expect(logged.join('\n')).toContain('Subject: Your turn')
  } finally {
    await server.stop()
  }
})
