import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { backUp, restore } from '../../cli/backup.ts'
import { accepted } from '../support/client.ts'
import { mailedPlayer } from '../support/mail.ts'
import { RACE, toySite } from '../tables/toy-table.ts'

const site = toySite()
const folder = mkdtempSync(join(tmpdir(), 'postern-backup-'))
const file = join(folder, 'backup.sql')
afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))

test('a backup restored into an empty database resumes its games and its outbox', async () => {
  const { server, ann, bob } = site
  const id = await site.race()
  await ann.play(id, 'leap', 'end')
  const text = `It's "mine";\n-- DROP TABLE games; \`🎲\``
  accepted(await ann.put(`/api/games/${id}/notes`, { text }))
  const long = "🎲';\n".repeat(20_000)
  await server.sql("insert into notes values ('someone', 'long', ?)", long)
  const dee = await mailedPlayer(server, 'Dee')
  await server.settled()
  await server.game({ ...RACE, seats: [dee, bob] })
  const before = await bob.table(id)

  await server.runtime.stop()
  await backUp(file, server.data)
  await expect(restore(file, server.data)).rejects.toThrow('is not empty')
  rmSync(server.data, { recursive: true, maxRetries: 5 })
  await restore(file, server.data)
  await server.start()

  expect(await bob.table(id)).toEqual(before)
  expect((await ann.get(`/api/games/${id}/notes`)).body.text).toBe(text)
  expect(await server.sql("select text from notes where game_id = 'long'")).toEqual([
    { text: long },
  ])
  await server.sweep()
  expect(await dee.mail()).toHaveLength(1)
  expect((await site.playOut(id)).status).toBe('finished')

  const whole = readFileSync(file, 'utf8')
  writeFileSync(file, whole.slice(0, whole.length / 2))
  await expect(restore(file, join(folder, 'half'))).rejects.toThrow('not a whole backup')
  expect(existsSync(join(folder, 'half'))).toBe(false)
})

test('a folder without games is not backed up as if it had some', async () => {
  await expect(backUp(file, join(folder, 'mistyped'))).rejects.toThrow('holds no games')
})
