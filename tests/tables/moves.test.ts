import { expect, test } from 'vitest'
import type { ToyState } from '../support/toy-game.ts'
import { RACE, refusal, toySite } from './toy-table.ts'

const site = toySite()
const move = (player, id, version, choice) =>
  player.post(`/api/games/${id}/moves`, { version, choice })
const undo = (player, id, version) => player.post(`/api/games/${id}/undo`, { version })

test('each viewer gets their own hand and choices, and nobody the deck', async () => {
  const id = await site.race()
  const { hands } = await site.server.stateOf<ToyState>(id)
  expect(await site.ann.table(id)).toMatchObject({
    view: { deck: 6, hands: [hands[0], 2] },
    goal: { text: 'Reach 12.' },
    prompt: { step: 'race', choices: [{ id: 'walk', seat: 0 }, { final: true }, {}, {}] },
  })
  expect(await site.bob.table(id)).toMatchObject({ view: { hands: [2, hands[1]] }, prompt: null })
  expect(await site.server.guest.table(id)).toMatchObject({ view: { hands: [2, 2] }, you: [] })
})

test('a refused move changes nothing', async () => {
  const { ann, bob, cat, server } = site
  const id = await site.race()
  const before = await ann.table(id)
  expect(await move(ann, id, 0, 'fly')).toMatchObject(refusal(422, 'illegal-choice'))
  expect(await move(bob, id, 0, 'walk')).toMatchObject(refusal(409, 'not-your-turn'))
  expect(await move(cat, id, 0, 'walk')).toMatchObject(refusal(403, 'not-seated'))
  expect(await move(server.guest, id, 0, 'walk')).toMatchObject(refusal(401, 'not-signed-in'))
  expect(await move(ann, id, 7, 'walk')).toMatchObject(refusal(409, 'stale-version'))
  expect(await move(ann, id, '0', 'walk')).toMatchObject(refusal(400, 'malformed'))
  expect(await move(ann, 'nothing', 0, 'walk')).toMatchObject(refusal(404, 'not-found'))
  expect(await ann.table(id)).toEqual(before)
})

test('of thirty moves on one version, one is applied and only its copies answer 200', async () => {
  const id = await site.race()
  const choices = [...Array(30).keys()].map((n) => ['walk', 'leap', 'draw', 'end', `x${n}`][n % 5])
  const answers = await Promise.all(choices.map((choice) => move(site.ann, id, 0, choice)))
  const { entries } = (await site.ann.get(`/api/games/${id}/export`)).body
  expect(entries).toHaveLength(2)
  expect(answers.map(({ status }) => status === 200)).toEqual(
    choices.map((choice) => choice === entries[1].choice),
  )
  expect(answers.filter(({ status }) => ![200, 409, 422].includes(status))).toEqual([])
})

test('thirty copies of one move apply it once, and all answer 200', async () => {
  const id = await site.race()
  const answers = await Promise.all([...Array(30)].map(() => move(site.ann, id, 0, 'walk')))
  for (const answer of answers) {
    expect(answer).toMatchObject({ status: 200, body: { version: 1, view: { places: [1, 0] } } })
  }
})

test('a move or an undo repeated after the game has ended still answers 200', async () => {
  const { ann, bob } = site
  const id = await site.race()
  await move(ann, id, 0, 'walk')
  await undo(ann, id, 1)
  const end = await site.playOut(id)
  expect(await move(ann, id, 0, 'walk')).toMatchObject({ status: 200, body: end })
  expect(await undo(ann, id, 1)).toMatchObject({ status: 200, body: end })
  expect(await move(ann, id, 0, 'draw')).toMatchObject(refusal(409, 'stale-version'))
  expect(await move(bob, id, 0, 'walk')).toMatchObject(refusal(409, 'stale-version'))
  expect(await undo(ann, id, 0)).toMatchObject(refusal(409, 'stale-version'))
  expect(await move(ann, id, end.version, 'walk')).toMatchObject(refusal(409, 'not-your-turn'))
})

test('undo takes moves back one by one, each as a new entry', async () => {
  const { ann, bob, server } = site
  const id = await site.race()
  const start = await server.stateOf(id)
  expect(await ann.play(id, 'walk', 'walk')).toMatchObject({ canUndo: true, lastMoved: 2 })
  expect(await undo(bob, id, 2)).toMatchObject(refusal(409, 'cannot-undo'))
  expect((await undo(ann, id, 2)).body).toMatchObject({ version: 3, latest: { undoes: 2 } })
  expect((await undo(ann, id, 3)).body).toMatchObject({ latest: { undoes: 1 }, canUndo: false })
  expect(await server.stateOf(id)).toEqual(start)
})

test.each(['leap', 'draw', 'end'])('no undo crosses "%s"', async (choice) => {
  const id = await site.race()
  expect((await site.ann.play(id, 'walk', choice)).canUndo).toBe(false)
  expect(await undo(site.ann, id, 2)).toMatchObject(refusal(409, 'cannot-undo'))
})

test("no undo crosses a team-mate's move", async () => {
  const id = await site.crossing()
  expect((await site.ann.play(id, 'bail-0', 'bail-0')).canUndo).toBe(true)
  await site.bob.play(id, 'bail-1')
  expect(await undo(site.ann, id, 3)).toMatchObject(refusal(409, 'cannot-undo'))
  expect((await undo(site.bob, id, 3)).body).toMatchObject({ version: 4, canUndo: false })
})

test.each(['before', 'after'] as const)(
  'a move whose write fails %s committing is applied once',
  async (when) => {
    const id = await site.race()
    await site.server.setFaults({ match: 'insert into "entries"', when, times: 1 })
    expect(await site.ann.play(id, 'walk')).toMatchObject({ version: 1, view: { places: [1, 0] } })
    expect(await site.server.setFaults()).toMatchObject([{ times: 0 }])
  },
)

test('a database that stays away gives 503, and the move can be sent again', async () => {
  const id = await site.race()
  await site.server.setFaults({ match: 'insert into "entries"', when: 'before', times: 99 })
  expect(await move(site.ann, id, 0, 'walk')).toMatchObject(refusal(503, 'busy'))
  await site.server.setFaults()
  expect((await move(site.ann, id, 0, 'walk')).body.version).toBe(1)
})

test('the bot plays its own seat when asked, and a seat of the caller for one turn', async () => {
  const { ann, cat, server } = site
  const id = await server.game({ ...RACE, seats: [ann, 'bot'] })
  const bot = (player, body = {}) => player.post(`/api/games/${id}/bot`, body)
  expect((await bot(ann)).body.version).toBe(0)
  expect(await bot(cat)).toMatchObject(refusal(403, 'not-seated'))
  expect(await bot(ann, { seat: 1 })).toMatchObject(refusal(403, 'not-seated'))
  expect((await bot(ann, { seat: 0 })).body).toMatchObject({ waitingOn: [1], lastMoved: null })
  expect((await bot(ann)).body).toMatchObject({ waitingOn: [0], round: 2, canUndo: false })
})

test("the bot does not stand in at a player's asking in a league", async () => {
  const id = await site.server.game({ ...RACE, seats: [site.ann, site.bob], league: 'season' })
  const answer = await site.ann.post(`/api/games/${id}/bot`, { seat: 0 })
  expect(answer).toMatchObject(refusal(422, 'illegal-choice'))
})

test('a restart loses nothing, and the dice go on from where they were', async () => {
  const [kept, control] = [await site.race(5), await site.race(5)]
  const expected = await site.ann.play(control, 'leap', 'leap')
  const before = await site.ann.play(kept, 'leap')
  await site.server.restart()
  expect(await site.ann.table(kept)).toEqual(before)
  expect((await site.ann.play(kept, 'leap')).view).toEqual(expected.view)
})
