import { expect, test } from 'vitest'
import {
  addTile,
  addTiles,
  boxWithout,
} from '../../../worker/games/claustrophobia/board/building.ts'
import { claustrophobia } from '../../../worker/games/claustrophobia/game.ts'
import { scenario } from '../../../worker/games/claustrophobia/scenario.ts'
import {
  arrangeTiles,
  chooseKit,
  chooseObject,
} from '../../../worker/games/claustrophobia/set-up-choices.ts'
import { addWarrior } from '../../../worker/games/claustrophobia/warriors/roster.ts'
import { playRandomGame } from '../../conformance/random-game.ts'
import { Sitting } from '../../support/sitting.ts'

/** A scenario that leans on the core's less common tools. */
const provingGround = scenario<null>({
  id: 'proving-ground',
  name: 'Proving Ground',
  summary: 'A test.',
  box: 'de-profundis',
  goal: 'Last four rounds.',
  text: 'A test.',
  humans: [{ kind: 'redeemer' }, { kind: 'sicaria', id: 'angela', kit: ['tactician'] }],
  advantages: 3,
  threat: 8,
  demons: ['searching-demon'],
  demonsBegin: true,
  lastRound: 4,
  own: () => null,
  setUp(turn) {
    const { state } = turn
    addTiles(state, [
      ['large-room', 0, 0, 'NESW'],
      ['plain', 0, 1, 'NESW'],
    ])
    for (const [kind, x, openings] of [
      ['well', 1, 'EW'],
      ['tomb', -1, 'E'],
    ] as const) {
      addTile(state, { kind, x, y: 0, openings, faceDown: { zone: 'sides', knownTo: [0] } })
    }
    addTile(state, { kind: 'pentacle', x: 0, y: 1, openings: 'NESW', offMap: true })
    addWarrior(state, 'condenser', 5)
    addWarrior(state, 'trog', 2)
    state.piles.main = turn.shuffle('tiles', boxWithout(state, ['exit-X']))
    turn.next(
      chooseKit({
        warrior: 'redeemer',
        sets: [
          ['smite', 'ritual'],
          ['anger', 'consecration'],
        ],
      }),
      chooseObject({ except: ['necklace'] }),
      arrangeTiles({ seat: 0, tiles: [3, 4], zone: 'sides' }),
    )
  },
  mayExplore: () => true,
  closed: (_, tile, side) => tile.id === 1 && side === 'S',
  actions: (_, { id }) => [
    { id: `${id}-rest`, label: 'Rest', uses: 'activation', worth: -1, run: () => {} },
  ],
  verdict: () => null,
  timeUp: () => ({ winner: 'human', summary: 'Time is up.' }),
  progress: () => [],
  guide: { progress: (state) => state.round / 4 },
})

const info = { ...claustrophobia.scenarios[0], id: provingGround.id }
const game = {
  ...claustrophobia,
  scenarios: [info],
  reference: () => [
    ...claustrophobia.reference(),
    { title: 'Test', entries: [{ id: 'scenario/proving-ground', name: 'Test', text: 'A test.' }] },
  ],
}

test('set-up choices, an off-map tile and exploring by the Demon player work together', () => {
  const sitting = new Sitting(game, info.id, { dice: [1, 1, 1] })
  sitting.play('redeemer-smite-ritual', 'angela-belt', 'arrange-1', 'done')
  expect(sitting.state.warriors[1].kit).toEqual(['tactician', 'belt'])
  expect(
    sitting
      .view([0])
      .tiles.slice(2, 4)
      .map(({ kind }) => kind),
  ).toEqual(['tomb', 'well'])
  expect(sitting.view().openings).toContainEqual({
    id: 't1s',
    tile: 't1',
    side: 'S',
    state: 'closed',
  })
  sitting.state.piles.main.unshift('plain-T')
  sitting.play('spawn-trog-5', 'done')
  expect(sitting.ids().filter((id) => id.startsWith('trog2'))).toEqual(['trog2-rest'])
  expect(sitting.play('trog1-explore-n').log()).toContain('Standing order (Humans): Lay the Tunnel')
})

test.each([1, 2])('such a scenario conforms (seed %i)', (seed) => {
  const plain = { ...info, options: [] }
  expect(playRandomGame(game, plain, seed, { every: 8, replay: true }).state.result).not.toBeNull()
})
