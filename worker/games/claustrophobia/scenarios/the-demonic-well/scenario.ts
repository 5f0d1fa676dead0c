import { present } from '../../../../engine/state.ts'
import { addTile, addTiles } from '../../board/building.ts'
import { tileById, tileOf, tilesOfKind } from '../../board/map.ts'
import { addToken, isCarrier, tokensOfKind, waterLeft } from '../../board/tokens.ts'
import { frontier, onTiles } from '../../bot/destinations.ts'
import { demonsWin, humansWin } from '../../ending.ts'
import { spawn } from '../../phases/spawning.ts'
import { type Destination, scenario } from '../../scenario.ts'
import { arrangeTiles } from '../../set-up-choices.ts'
import { DEMON_SEAT, type GameState, type Token, type Warrior } from '../../state.ts'
import type { GameChoice, GameTurn } from '../../steps.ts'
import type { TileKind } from '../../view.ts'
import {
  addMark,
  addWarrior,
  hasRoom,
  isHuman,
  putOn,
  rankOf,
  warriorById,
} from '../../warriors/roster.ts'
import {
  atTheFountain,
  bearerOf,
  isFull,
  isGuarded,
  offerVase,
  swiftLines,
  takingTheVase,
  VASE,
  vaseActions,
  vaseOf,
} from './vase.ts'

const BOARD: Parameters<typeof addTiles>[1] = [
  ['exit', 0, 0, 'NESW'],
  ['plain', 0, 1, 'NES'],
  ['plain', 0, 2, 'NESW'],
  ['plain', 0, 3, 'NES'],
  ['sanctified', 0, 4, 'NS'],
  ['tomb', 0, 5, 'S'],
  ['plain', -1, 0, 'NE'],
  ['fog', -1, 1, 'NS'],
  ['lair', -1, 2, 'ESW'],
  ['hungry', 1, 2, 'NW'],
  ['fountain', 1, 3, 'ESW'],
  ['plain', 2, 3, 'NEW'],
]
const FOUNTAIN = 11
const SANCTIFIED = 5
const TOMB = 6
const SLOTS = [
  { x: -2, y: 2, openings: 'EW' },
  { x: 1, y: 1, openings: 'EW' },
  { x: 2, y: 4, openings: 'NS' },
]
const HIDDEN: TileKind[] = ['well', 'flooded', 'trapped']
const ZONE = 'three hidden places'
const GUARDIAN_TROGS = 2
const HOUND_EVERY = 5
const MOST_HOUNDS = 2
const HOUNDS = 'the-demonic-well/hounds'
const GUARDIANS = 'the-demonic-well/guardians'

interface Own {
  /** Threat Phases since the last hound. */
  count: number
}

function starOf(state: GameState): Token {
  return present(tokensOfKind(state, 'star')[0], 'star')
}

function countTowardsHound(turn: GameTurn<Own>): void {
  const { state } = turn
  state.own.count = Math.min(HOUND_EVERY, state.own.count + 1)
  const tile = tileOf(state, starOf(state))
  const hounds = state.warriors.filter((warrior) => rankOf(warrior) === 'hound').length
  if (state.own.count < HOUND_EVERY || hounds >= MOST_HOUNDS) return
  if (!hasRoom(state, tile, 'demon')) return
  state.own.count = 0
  turn.log('A howl rises from the depths.', { topic: HOUNDS })
  spawn(turn, 'hellhound', tile)
}

function nextTask(state: GameState): string {
  if (isGuarded(state)) return 'Next: kill Cerberus, on the Tomb'
  if (!bearerOf(state)) return 'Next: pick up the vase'
  return isFull(state)
    ? 'Next: carry the full vase to the Well'
    : 'Next: fill the vase at the Fountain'
}

function waysToWell(state: GameState): Destination[] {
  const wells = tilesOfKind(state, 'well')
  return wells.length > 0 ? onTiles(wells) : frontier(state)
}

function humanDestinations(state: GameState, human: Warrior): Destination[] {
  const bearer = bearerOf(state)
  if (!bearer) return [{ tile: vaseOf(state).tile }]
  if (human === bearer) return isFull(state) ? waysToWell(state) : [{ tile: FOUNTAIN }]
  return tilesOfKind(state, 'well').length > 0 ? [{ tile: bearer.tile }] : frontier(state)
}

/** Once the vase is on its way, the horde goes for its bearer. */
function quarryOf(state: GameState): Destination[] {
  const bearer = bearerOf(state)
  return bearer ? [{ tile: bearer.tile }] : []
}

/** The suggested dice take no account of the vase, whose bearer needs a fast line to move at all. */
function rateChoice(state: GameState, { id }: GameChoice<Own>, usual: number): number {
  const bearer = state.phase === 'initiative' ? bearerOf(state) : undefined
  return bearer && swiftLines(bearer).some((face) => id === `${bearer.id}-die-${face}`) ? 2 : usual
}

export const theDemonicWell = scenario<Own>({
  id: 'the-demonic-well',
  name: 'The Demonic Well',
  summary: 'Wrest a holy vase from Cerberus, and stop up the well that the hounds crawl out of.',
  box: 'de-profundis',
  goal: 'The Humans must take the vase from the Tomb, fill it at the Fountain and bring it to the Well.',
  text:
    'The board is laid out in full, and the Demon player hides the Demonic Well, a Flooded Tunnel ' +
    'and a Trapped Tunnel in its three face-down places. Only Humans may reveal those, and nothing ' +
    'else can be explored. The Resilient Sicaria starts on the Sanctified Zone, and the others on ' +
    'the Exit. The Demon player wins by killing every Human.',
  rulings:
    'The layout is ours. Troglodytes may be bought. The Demon player also wins if the water is ' +
    'all drunk while the vase is empty.',
  rules: {
    guardians: {
      name: 'The Guardians',
      text:
        'Cerberus and two troglodytes start on the Tomb, and never move. No Hellhound may enter the ' +
        'Tomb while Cerberus lives.',
      house: 'They attack as usual.',
    },
    vase: {
      name: 'The Sacred Vase',
      text:
        'The Tomb holds the vase, and has no other effect. When Cerberus dies, a Human there takes ' +
        'it. Its bearer has 1 MVT less, and drops it on dying. Any Human on its tile who is not ' +
        'Exhausted may then pick it up for free. Before an Initiative roll, a bearer on the Fountain ' +
        'may fill it with a water token. The Humans win as the full vase reaches the Demonic Well.',
      house:
        'It can bring MVT down to 0, cannot be handed on, and stays full if dropped. If no Human ' +
        'is on the Tomb when Cerberus dies, it lies there.',
    },
    hounds: {
      name: 'Hounds from the Well',
      text:
        `In every ${HOUND_EVERY}th Threat Phase a free Hellhound appears on the starred tile: the Sanctified ` +
        `Zone, or the Well once that is revealed. With ${MOST_HOUNDS} hounds in play, counting Cerberus, or no ` +
        'room on the tile, it waits and so does the count. There is no end to them, but none can be bought.',
      house:
        'It comes as the phase begins, with its free die. One that waits tries again each round.',
    },
  },
  sightings: [VASE, HOUNDS],
  orderKinds: [takingTheVase],
  tokens: {
    vase: { name: 'Sacred Vase (empty)', icon: 'vase', topic: VASE },
    'full-vase': { name: 'Sacred Vase (full)', icon: 'full-vase', topic: VASE },
    star: { name: 'Where Hellhounds appear', icon: 'star', topic: HOUNDS },
  },
  marks: { guardian: { name: 'Guardian: never moves', topic: GUARDIANS, rooted: true } },

  humans: [
    { kind: 'redeemer', kit: ['armor', 'slay'] },
    { kind: 'brute', kit: ['medallion'] },
    { kind: 'blade', kit: ['belt'] },
    { kind: 'sicaria', kit: ['necklace', 'resilient'] },
    { kind: 'sicaria', kit: ['brutal'] },
  ],
  advantages: 1,
  threat: 4,
  hellhounds: 0,
  without: ['lost', 'map'],
  inert: ['tomb'],
  own: () => ({ count: 0 }),
  setUp(turn) {
    const { state } = turn
    addTiles(state, BOARD)
    const hidden = turn.shuffle('tiles', HIDDEN).map((kind, at) => {
      const faceDown = { zone: ZONE, knownTo: [DEMON_SEAT] }
      return addTile(state, { kind, ...present(SLOTS[at], 'place'), faceDown }).id
    })
    putOn(state, warriorById(state, 'sicaria1'), SANCTIFIED)
    addWarrior(state, 'cerberus', TOMB, { id: 'cerberus' })
    for (let count = 0; count < GUARDIAN_TROGS; count++) {
      addMark(addWarrior(state, 'trog', TOMB), 'guardian')
    }
    addToken(state, 'vase', TOMB)
    addToken(state, 'star', SANCTIFIED)
    turn.next(arrangeTiles({ seat: DEMON_SEAT, tiles: hidden, zone: ZONE }))
  },

  mayEnter: (state, { kind }, tile) =>
    kind !== 'hellhound' || tile.id !== TOMB || !isGuarded(state),
  stats(state, warrior, stats) {
    if (isCarrier(state, warrior)) stats.mvt--
  },
  actions: vaseActions,
  amend: (state, moment, choices) =>
    moment === 'before-roll' && !isFull(state) ? atTheFountain(state, choices) : choices,
  onLaid({ state }, tile) {
    if (tile.kind === 'well') starOf(state).tile = tile.id
  },
  onKill(turn, victim, _blow, dropped) {
    const won = victim.kind === 'cerberus'
    if (won || dropped.length > 0) turn.next(offerVase({ won }))
  },
  onPhaseStart(turn, phase) {
    if (phase === 'threat') countTowardsHound(turn)
  },

  verdict(state) {
    if (!isFull(state))
      return waterLeft(state) > 0 ? null : demonsWin('no water is left for the vase')
    const { kind } = tileById(state, vaseOf(state).tile)
    return kind === 'well' ? humansWin('the holy water is poured into the Well') : null
  },
  progress: (state) => [
    nextTask(state),
    tilesOfKind(state, 'well').length > 0 ? 'The Well is found' : 'The Well is not found yet',
  ],
  counters: ({ own }) => [
    {
      id: 'hound',
      name: 'Next Hellhound',
      icon: 'hourglass',
      topic: HOUNDS,
      value: own.count,
      of: HOUND_EVERY,
    },
  ],

  guide: {
    progress: (state) =>
      (isGuarded(state) ? 0 : 0.3) +
      (isFull(state) ? 0.35 : 0) +
      0.15 * tilesOfKind(state, 'well').length,
    destinations: (state, warrior) =>
      isHuman(warrior) ? humanDestinations(state, warrior) : quarryOf(state),
    worth: (state, warrior) => (warrior.kind === 'cerberus' || isCarrier(state, warrior) ? 3 : 1),
    rate: rateChoice,
  },
})
