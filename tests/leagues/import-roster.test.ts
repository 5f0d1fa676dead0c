import { expect, test } from 'vitest'
import { LARGEST_ROSTER, MOST_ENTRANTS } from '../../worker/contract/leagues.ts'
import { accepted, Client } from '../support/client.ts'
import { keyIn, mailedPlayer, mailTo } from '../support/mail.ts'
import { refusal, toySite } from '../tables/toy-table.ts'
import { PEOPLE, ROSTER_FORMS } from './roster-forms.ts'
import { openLeague, scores } from './scene.ts'

const { server } = toySite()
const upload = (scene, file, query = '') =>
  scene.organiser.post(`${scene.path}/roster${query}`, file, { 'content-type': 'text/csv' })

async function follow(invitation) {
  const { token, player } = accepted(
    await server.guest.post('/api/sign-in', { key: keyIn(invitation) }),
  )
  const [, id, invite] = /\/join\/league\/(\w+)\/(\w+)#/.exec(invitation.text)
  const client = new Client(server, token, player.id, player.name)
  accepted(await client.post(`/api/leagues/${id}/join`, { invite }))
  return client
}

test.each(Object.entries(ROSTER_FORMS))('%s gives the same entrants', async (_, file) => {
  const scene = await openLeague(server, { format: 'swiss' })
  expect(accepted(await upload(scene, file)).added).toEqual(PEOPLE)
  expect(Object.keys(scores(await scene.view()))).toEqual(PEOPLE.map(({ name }) => name))
})

test('a preview adds nobody, and a file that cannot be taken says why', async () => {
  const scene = await openLeague(server, { format: 'swiss' })
  const file = `Ann,ann@x.example\n${'B'.repeat(61)},bo@x.example`
  expect(accepted(await upload(scene, file, '?preview=true'))).toEqual({
    added: [{ name: 'Ann', email: 'ann@x.example' }],
    skipped: [{ line: 2, reason: 'A name has at most 60 characters.' }],
  })
  const ambiguous = await upload(scene, 'Ann,ann@x.example,ann@y.example')
  expect(ambiguous).toMatchObject(refusal(400, 'malformed'))
  expect(ambiguous.body.detail).toMatch(/Columns 2 and 3/)
  const huge = await upload(scene, 'a@x.example\n'.repeat(LARGEST_ROSTER))
  expect(huge).toMatchObject(refusal(413, 'too-large'))
  const crowd = Array.from({ length: MOST_ENTRANTS + 1 }, (_, n) => `p${n}@x.example`).join('\n')
  expect((await upload(scene, crowd)).body.detail).toMatch(/at most 300 entrants/)
  expect((await scene.view()).standings).toEqual([])
})

test('an imported person gets one invitation, and nothing more until they accept', async () => {
  await server.sql('delete from jobs')
  const known = await mailedPlayer(server, 'Kim')
  const scene = await openLeague(server, { format: 'swiss', openEntry: false })
  const file = `Kimberly,${known.address}\nNed,ned@new.example\nSid,sid@silent.example`
  accepted(await upload(scene, file))
  expect(accepted(await upload(scene, file)).skipped).toHaveLength(3)
  const started = await scene.start()
  await server.sweep()
  expect(JSON.stringify(await scene.view(server.guest))).not.toContain('example')
  expect(started.invite).toBeNull()

  for (const address of [known.address, 'ned@new.example']) {
    const mail = await mailTo(server, address)
    expect(mail).toHaveLength(1)
    scene.players.push(await follow(mail[0]))
  }
  expect(scene.players[0].id).toBe(known.id)
  const signedUp = (id) => scene.player(id) !== undefined
  const league = await scene.playSeason(({ players }) => players.filter(signedUp).slice(0, 1))
  const statuses = league.standings.map(({ player, status }) => `${player.name} ${status}`)
  expect(statuses.sort()).toEqual(['Kim entered', 'Ned entered', 'Sid withdrawn'])
  expect(league.standings.find(({ player }) => player.name === 'Sid').rating).toBeNull()
  await server.sweep()
  expect(await mailTo(server, 'sid@silent.example')).toHaveLength(1)
})

test('an imported person who comes by the shared link is entered once', async () => {
  const known = await mailedPlayer(server, 'Lee')
  const scene = await openLeague(server, { format: 'round-robin' }, 1)
  accepted(await upload(scene, `Lee A,${known.address}\nMo,mo@silent.example`))
  accepted(await known.post(`${scene.path}/join`, { invite: scene.invite }))
  const league = accepted(await scene.organiser.post(`${scene.path}/start`, { acceptedOnly: true }))
  expect(scores(league)).toEqual({ Lee: 0, P1: 0 })
})
