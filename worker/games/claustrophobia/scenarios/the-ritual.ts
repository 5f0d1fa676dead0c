import { sum } from '../../../engine/piles.ts'
import { bestBy } from '../../../engine/preference.ts'
import { present } from '../../../engine/state.ts'
import { addTiles } from '../board/building.ts'
import { placeOf, tileById, tileName, tileOf } from '../board/map.ts'
import { addToken, removeToken, tokensOfKind, tokensOn } from '../board/tokens.ts'
import { demonsWin, humansWin, lastRoundOf } from '../ending.ts'
import { scenario } from '../scenario.ts'
import type { GameState, TileId, Warrior } from '../state.ts'
import { findWarrior, headcount, isHuman, nameOf, warriorsOn } from '../warriors/roster.ts'

const ROUNDS = 5
const PENTACLE = 1
const ARMS = [
  { inner: 2, outer: 3, inwards: 'S' },
  { inner: 4, outer: 5, inwards: 'W' },
  { inner: 6, outer: 7, inwards: 'E' },
] as const
const POSTS: TileId[] = ARMS.map(({ inner }) => inner)
const WEAK = 2.5
const SEALS = 'the-ritual/seals'
const PRAYER = 'the-ritual/prayer'

interface Own {
  prayed: number
}

function isOuter(tile: TileId): boolean {
  return ARMS.some(({ outer }) => outer === tile)
}

function innerTileOf(tile: TileId): TileId | undefined {
  return ARMS.find(({ inner, outer }) => inner === tile || outer === tile)?.inner
}

function isUnguarded(state: GameState, tile: TileId): boolean {
  return headcount(state, tile, 'human') === 0
}

/** The lines that its guards have left, less what presses on them. */
function strengthOf(state: GameState, post: TileId): number {
  const lines = sum(warriorsOn(state, post, 'human').map((guard) => guard.health))
  const hungry = tileById(state, post).kind === 'hungry'
  return (hungry ? lines / 2 : lines) - headcount(state, post, 'demon') / 2
}

/** A lone guard stays. Anyone else fills a gap, or waits in reserve until a post weakens. */
function postOf(state: GameState, human: Warrior): TileId {
  if (human.kind === 'redeemer') return PENTACLE
  const own = innerTileOf(human.tile)
  if (own && warriorsOn(state, own, 'human').every((guard) => guard === human)) return own
  const gaps = POSTS.filter((post) => isUnguarded(state, post))
  // The Hungry Tunnel is the last post, and needs the better defence of a Brute.
  const gap = human.kind === 'brute' ? gaps.at(-1) : gaps[0]
  const weakest = present(
    bestBy(POSTS, (post) => -strengthOf(state, post)),
    'post',
  )
  return gap ?? own ?? (strengthOf(state, weakest) < WEAK ? weakest : PENTACLE)
}

export const theRitual = scenario<Own>({
  id: 'the-ritual',
  name: 'The Ritual',
  summary: 'Hold three tunnels while the Redeemer prays. A siege, with no exploring.',
  box: 'base',
  house: true,
  goal: `The Redeemer must end ${ROUNDS} rounds in the Pentacle Room, and no enemy may ever enter it.`,
  text:
    'The Humans start in the Pentacle Room, whose south side is a wall. Three arms of two straight ' +
    'tiles lead from it: a Tunnel and a Flooded Tunnel to the north, a Tunnel and a Trapped Tunnel ' +
    'to the east, and a Hungry Tunnel and a Mechanism to the west. Nobody explores. The Demon ' +
    'player wins as soon as the Redeemer dies or a demonic warrior enters the Pentacle Room.',
  rules: {
    prayer: {
      name: 'The Prayer',
      text: 'Each round that ends with the Redeemer in the Pentacle Room counts, even if he is Exhausted. They need not be in a row.',
    },
    seals: {
      name: 'The Seals',
      text:
        'Each of the three inner tiles has a seal, which keeps demonic warriors from passing to the ' +
        'Pentacle Room. Humans and their shots pass freely. While no Human is on the tile, a ' +
        'demonic warrior there with CBT 1 or more may break the seal in place of an attack.',
    },
    siege: {
      name: 'From the Outer Dark',
      text: 'Demonic warriors appear only on the three outer tiles, whatever square or card brings them.',
    },
  },
  sightings: [SEALS, PRAYER],
  tokens: { seal: { name: 'Protective seal', icon: 'seal', topic: SEALS } },

  humans: [
    { kind: 'redeemer', kit: ['scepter', 'courage', 'blessing'] },
    { kind: 'blade', kit: ['blunderbuss'] },
    { kind: 'blade' },
    { kind: 'brute', kit: ['shield'] },
    { kind: 'brute', kit: ['shield'] },
  ],
  advantages: 2,
  threat: 2,
  demons: ['demon-of-cruelty', 'demon-of-cruelty'],
  without: ['lost', 'map'],
  own: () => ({ prayed: 0 }),
  setUp({ state }) {
    addTiles(state, [
      ['pentacle', 0, 0, 'NEW'],
      ['plain', 0, 1, 'NS'],
      ['flooded', 0, 2, 'NS'],
      ['plain', 1, 0, 'EW'],
      ['trapped', 2, 0, 'EW'],
      ['hungry', -1, 0, 'EW'],
      ['mechanism', -2, 0, 'EW'],
    ])
    for (const { inner, inwards } of ARMS) addToken(state, 'seal', inner, { side: inwards })
  },

  mayEnter: (state, warrior, tile, from) =>
    tile.id !== PENTACLE || isHuman(warrior) || tokensOn(state, from.id, 'seal').length === 0,
  trogsAppear: (_, tile) => isOuter(tile.id),
  maySpawn: (_state, _kind, tile, usual) => usual && isOuter(tile.id),
  actions(state, warrior) {
    if (!isUnguarded(state, warrior.tile)) return []
    return tokensOn(state, warrior.tile, 'seal').map((seal) => ({
      id: `${warrior.id}-break-seal`,
      label: `${nameOf(warrior)} breaks the seal`,
      target: seal.id,
      uses: 'combat-action',
      worth: 25,
      run: (turn) => {
        removeToken(state, seal)
        turn.log(`${nameOf(warrior)} breaks the seal of ${tileName(tileOf(state, warrior))}.`, {
          piece: warrior.id,
          place: placeOf(warrior.tile),
          topic: SEALS,
        })
      },
    }))
  },
  onPhaseEnd(turn, phase) {
    const { state } = turn
    if (phase !== 'demon-action' || findWarrior(state, 'redeemer')?.tile !== PENTACLE) return
    state.own.prayed++
    turn.log(`The Redeemer has prayed for ${state.own.prayed} of ${ROUNDS} rounds.`, {
      piece: 'redeemer',
      topic: PRAYER,
    })
  },

  verdict(state) {
    if (state.own.prayed === ROUNDS) return humansWin('the ritual is complete')
    if (!findWarrior(state, 'redeemer')) return demonsWin('the Redeemer is dead')
    if (headcount(state, PENTACLE, 'demon') > 0) return demonsWin('the Pentacle Room is defiled')
    const roundsLeft = lastRoundOf(state) - state.round + 1
    return state.own.prayed + roundsLeft < ROUNDS ? demonsWin('no time is left to pray') : null
  },
  progress: (state) => [
    `Rounds of prayer: ${state.own.prayed} of ${ROUNDS}`,
    `Seals unbroken: ${tokensOfKind(state, 'seal').length} of ${ARMS.length}`,
  ],
  counters: ({ own }) => [
    {
      id: 'prayer',
      name: 'Rounds of prayer',
      icon: 'hourglass',
      topic: PRAYER,
      value: own.prayed,
      of: ROUNDS,
    },
  ],

  guide: {
    progress: (state) =>
      (state.own.prayed / ROUNDS) * (0.55 + 0.15 * tokensOfKind(state, 'seal').length),
    destinations(state, warrior) {
      if (isHuman(warrior)) return [{ tile: postOf(state, warrior) }]
      // It cannot fight, and is only of use while it lives.
      return [{ tile: warrior.kind === 'demon-of-cruelty' ? warrior.tile : PENTACLE }]
    },
    rate(state, { intent }, usual) {
      if (intent?.type === 'move' && !isHuman(intent.warrior) && intent.to.id === PENTACLE) {
        return intent.held ? usual : 90
      }
      if (intent?.type !== 'spawn' || intent.kind !== 'trog') return usual
      const inner = present(innerTileOf(intent.tile.id), 'arm')
      return 6 - strengthOf(state, inner) / 3 - headcount(state, inner, 'demon')
    },
  },
})
