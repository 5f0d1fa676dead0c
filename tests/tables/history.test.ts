import * as v from 'valibot'
import { expect, test } from 'vitest'
import { GameExport, Log, Positions } from '../../worker/contract/history.ts'
import type { ToyState } from '../support/toy-game.ts'
import { toySite } from './toy-table.ts'

const site = toySite()

async function allPositions(player, id) {
  const positions = []
  for (let from = 0; from !== null; ) {
    const page = v.parse(
      Positions,
      (await player.get(`/api/games/${id}/positions?from=${from}`)).body,
    )
    positions.push(...page.positions)
    from = page.next
  }
  return positions
}

test('every past position is what its viewer saw then, across undos, snapshots and packing', async () => {
  const { ann, cat } = site
  const id = await site.crossing()
  const tables = [await ann.table(id)]
  while (tables.length < 210) {
    tables.push(await ann.move(tables.at(-1), 'row-0'))
    tables.push((await ann.post(`/api/games/${id}/undo`, { version: tables.length - 1 })).body)
    tables.push(await ann.move(tables.at(-1), 'row-0'))
    tables.push(await ann.move(tables.at(-1), 'pull-1'))
  }
  const seen = tables.map(({ latest, view, goal, round }) => ({ ...latest, view, goal, round }))
  expect(await allPositions(ann, id)).toEqual(seen)

  const first = v.parse(Log, (await cat.get(`/api/games/${id}/log`)).body)
  const rest = (await cat.get(`/api/games/${id}/log?after=${first.next}`)).body
  expect([first.next, rest.next]).toEqual([199, null])
  expect([...first.entries, ...rest.entries]).toEqual(tables.map(({ latest }) => latest))

  await cat.post(`/api/games/${id}/resign`)
  await site.server.settled()
  const firstLoose = 'select min(version) as version from entries where game_id = ?'
  expect(await site.server.sql(firstLoose, id)).toEqual([{ version: 128 }])
  expect((await allPositions(ann, id)).slice(0, -1)).toEqual(seen)
  expect((await cat.get(`/api/games/${id}/log`)).body).toEqual(first)
  expect((await ann.move(tables[0], 'row-0')).status).toBe('finished')
})

test("no log, past position or export shows another's secret while the game lasts", async () => {
  const { ann, bob, server } = site
  const id = await site.race()
  const state = await server.stateOf<ToyState>(id)
  await server.setState(id, { ...state, deck: ['ace'] } as ToyState)
  await ann.play(id, 'draw', 'leap')
  for (const path of ['log', 'positions', 'export']) {
    expect((await ann.get(`/api/games/${id}/${path}`)).text).toContain('The deck is empty.')
    for (const other of [bob, server.guest]) {
      const { status, text } = await other.get(`/api/games/${id}/${path}`)
      expect(status).toBe(200)
      expect(text).not.toMatch(/deck is empty|"ace"|"draws"|"answers"|"choice"/)
    }
  }

  await bob.post(`/api/games/${id}/resign`)
  const { entries } = v.parse(GameExport, (await server.guest.get(`/api/games/${id}/export`)).body)
  expect(entries[0].draws).toMatchObject([{ deck: 'cards' }])
  expect(entries[2]).toMatchObject({ choice: 'draw', text: 'The deck is empty.' })
  expect(entries[3]).toMatchObject({ draws: [{ sides: 6 }], answers: [{ kind: 'trip' }] })
})

test('a range beyond the history is empty, and one that is no number is refused', async () => {
  const path = `/api/games/${await site.race()}`
  expect((await site.ann.get(`${path}/log?after=9`)).body).toEqual({ entries: [], next: null })
  expect((await site.ann.get(`${path}/positions?from=9`)).body.positions).toEqual([])
  expect((await site.ann.get(`${path}/log?after=x`)).body.detail).toContain('"after"')
})

test('a later release lifts a stored game, bars undo, and still shows its past', async () => {
  const { ann, server } = site
  const id = await site.crossing()
  expect((await ann.play(id, 'row-0', 'pull-2', 'row-0')).canUndo).toBe(true)
  await server.restart({ toys: 2 })
  expect(await ann.table(id)).toMatchObject({ view: { strokes: [20, 0] }, canUndo: false })
  await ann.play(id, 'pull-1', 'row-0')
  const strokes = (await allPositions(ann, id)).map(({ view }) => view.strokes[0])
  expect(strokes).toEqual([0, 0, 20, 20, 21, 21])
})
