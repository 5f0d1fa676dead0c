import type { Cell } from '../../../../engine/geometry/grid.ts'
import { sum } from '../../../../engine/piles.ts'
import { addTiles } from '../../board/building.ts'
import { discoverableSides } from '../../board/exploring.ts'
import { cellOf } from '../../board/laying.ts'
import { cellBeyond, cellsApart, tileById, tileOf, touching } from '../../board/map.ts'
import { addToken, isCarrier, tokensOfKind } from '../../board/tokens.ts'
import { drawAdvantages } from '../../cards/hands.ts'
import { cardName, type TileCard } from '../../data/tiles.ts'
import { byPoints, demonsWin } from '../../ending.ts'
import { type Destination, scenario } from '../../scenario.ts'
import { DEMON_SEAT, type GameState, HUMAN_SEAT, type Opening, type Warrior } from '../../state.ts'
import { humansGone, isHuman } from '../../warriors/roster.ts'
import {
  FRESH_HAUNTING,
  fadeAway,
  HAUNTING,
  hauntingDestinations,
  hauntingDie,
  hauntTheTomb,
} from './haunting.ts'
import {
  EXIT,
  LEAVING,
  leavingAction,
  type Own,
  TOMB,
  TREASURE,
  treasureActions,
} from './treasures.ts'

const TOMB_DOOR: Cell = { x: 0, y: 4 }
const HALF_WIDTH = 2
const TREASURES = 4
const POINTS = { survivor: 1, treasure: 2, sicaria: 2, otherDeath: 1 }

/** One row of the board each, from the Exit northwards. */
const ZONES: Record<string, TileCard[]> = {
  A: ['plain-T', 'plain-T', 'plain-X', 'fog-I'],
  B: ['hungry-T', 'mechanism-T', 'large-room-X', 'tight-I'],
  C: ['trapped-T', 'hole-T', 'fountain-T', 'flooded-I'],
  D: ['lair-T', 'sanctified-T', 'plain-T', 'plain-X'],
}
const ZONE_NAMES = Object.keys(ZONES)

function points(state: GameState<Own>): [number, number] {
  const deaths = humansGone(state, 'dead')
  return [
    POINTS.survivor * humansGone(state, 'escaped').length + POINTS.treasure * state.own.out,
    sum(deaths.map(({ kind }) => (kind === 'sicaria' ? POINTS.sicaria : POINTS.otherDeath))),
  ]
}

function waysOn(state: GameState): Opening[] {
  return state.tiles
    .filter(({ id }) => id !== TOMB)
    .flatMap((tile) => discoverableSides(state, tile).map((side) => ({ tile: tile.id, side })))
}

function isTombFound(state: GameState): boolean {
  return touching(state, tileById(state, TOMB), 'S') !== undefined
}

function canReachTomb(state: GameState): boolean {
  if (state.laying || isTombFound(state)) return true
  if (!state.piles.D?.length) return false
  return state.tiles.some((tile) => tile.id !== TOMB && discoverableSides(state, tile).length > 0)
}

function humanDestinations(state: GameState<Own>, human: Warrior): Destination[] {
  if (!isTombFound(state)) {
    const ways = waysOn(state)
    const gaps = ways.map((way) => cellBeyond(state, way)).map(({ x, y }) => Math.abs(x) - 2 * y)
    const least = Math.min(...gaps)
    return ways.filter((_, at) => gaps[at] === least)
  }
  if (!state.own.looted) return [{ tile: TOMB }]
  if (isCarrier(state, human)) return [{ tile: EXIT }]
  const loot = state.tokens.filter(
    (token) =>
      (token.kind === 'hoard' || (token.kind === 'treasure' && !token.carrier)) &&
      cellsApart(tileOf(state, token), tileOf(state, human)) <= (human.health > 2 ? 1 : 0),
  )
  return loot.length > 0 ? loot.map(({ tile }) => ({ tile })) : [{ tile: EXIT }]
}

export const sistersInArms = scenario<Own>({
  id: 'sisters-in-arms',
  name: 'Sisters in Arms',
  summary: 'Two Sicaria rob a haunted tomb, and must know when to run. It follows The Relics.',
  box: 'de-profundis',
  goal: 'The Humans must rob the Tomb and get back out. The side with more points wins.',
  text:
    'The Humans start on the Exit, with the Tomb five tiles to the north. They score ' +
    `${POINTS.survivor} for each of them who leaves alive, and ${POINTS.treasure} for each treasure brought out. The Demon ` +
    `player scores ${POINTS.sicaria} for a dead Sicaria, and ${POINTS.otherDeath} for any other death. After The Relics, the ` +
    'Humans draw one more Advantage for each relic that was brought out.',
  rulings:
    'Equal points are a draw. If the game ends with no treasure ever picked up, or no way to the ' +
    'Tomb can be laid, the Demon player wins. The Exit opens only to the north. The cards for ' +
    'relics come on top of the usual three.',
  rules: {
    zones: {
      name: 'The Four Zones',
      text:
        'Four zones, A to D, lie between the Exit and the Tomb. A new tile comes from the pile of ' +
        'its zone, and a zone whose pile is empty cannot be explored.',
      house:
        'Each zone is a row of five cells, and these are our piles. Openings that face other cells ' +
        'cannot be explored, but allow spawning. No tile is discarded as a dead end.',
      table: {
        head: ['Zone', 'Pile'],
        rows: Object.entries(ZONES).map(([zone, pile]) => [zone, pile.map(cardName).join(', ')]),
      },
    },
    'direction-sense': {
      name: 'Direction Sense',
      text:
        'The Demon player turns the tiles in the straight line from the Exit to the Tomb, and the ' +
        'Human player turns all others, even after Lost. The tile before the Tomb must open onto it.',
      house: 'This overrules Map of the Sewers too.',
    },
    treasures: {
      name: 'Treasures',
      text:
        `The Tomb holds ${TREASURES} treasures, and has no other effect. A Human there may give up the attack ` +
        'to take one, along with an Advantage or a random unused Object (an Advantage, if the ' +
        'Object is of no use). Each Human carries one at most, drops it on dying, and may pick one ' +
        'up or put one down as the activation ends. Demonic warriors ignore them.',
      house: 'Searching needs 1 CBT or more, and empty hands.',
    },
    leaving: {
      name: 'Leaving',
      text:
        'A Human on the Exit may leave for good as the activation ends. If anyone does so before a ' +
        'treasure has been picked up, the Humans lose.',
      house:
        'Enemies cannot prevent it. A Human with empty hands takes along a treasure that lies there.',
    },
    haunting: {
      name: 'The Haunting',
      text:
        'The Haunting Demon appears only on the Tomb, whoever stands there, and costs what the ' +
        'haunting die shows. As each Threat Phase begins, the die falls by 1 for each Human on the ' +
        'Tomb, to 1 at the least. As the Demon player’s turn ends, the Demon takes a wound for each ' +
        `step between it and the Tomb. Its death turns the die back to ${FRESH_HAUNTING}.`,
      house: 'With no way laid to the Tomb, the steps are counted through the rock.',
    },
  },
  sightings: [TREASURE, HAUNTING, LEAVING],
  tokens: {
    hoard: { name: 'Treasure in the Tomb', icon: 'treasure', topic: TREASURE },
    treasure: { name: 'Treasure', icon: 'treasure', topic: TREASURE },
    'haunting-die': { name: 'Haunting die', icon: 'die', topic: HAUNTING },
  },

  humans: [
    { kind: 'sicaria', id: 'angela', kit: ['necklace', 'tactician'] },
    { kind: 'sicaria', id: 'ruth', kit: ['brutal', 'weapon-master', 'resilient'] },
    { kind: 'brute', kit: ['shield', 'medallion'] },
    { kind: 'blade', kit: ['blunderbuss', 'armor'] },
  ],
  startingCards: ['flask'],
  advantages: 2,
  threat: 4,
  demons: ['haunting-demon', 'haunting-demon'],
  without: ['crisis'],
  inert: ['tomb'],
  own: (carry) => ({ relics: typeof carry === 'number' ? carry : 0, looted: false, out: 0 }),
  setUp(turn) {
    const { state } = turn
    addTiles(state, [
      ['exit', 0, 0, 'N'],
      ['tomb', TOMB_DOOR.x, TOMB_DOOR.y + 1, 'S'],
    ])
    for (const [zone, pile] of Object.entries(ZONES))
      state.piles[zone] = turn.shuffle('tiles', pile)
    addToken(state, 'hoard', TOMB, { count: TREASURES })
    addToken(state, 'haunting-die', TOMB, { count: FRESH_HAUNTING })
    drawAdvantages(turn, state.own.relics)
  },

  pileFor: (_, { x, y }) => (Math.abs(x) <= HALF_WIDTH ? (ZONE_NAMES[y - 1] ?? null) : null),
  fits: (state, laying, openings) =>
    cellsApart(cellOf(state, laying), TOMB_DOOR) > 0 || openings.includes('N'),
  orienter: (state, laying) => (cellOf(state, laying).x === 0 ? DEMON_SEAT : HUMAN_SEAT),
  actions(state, warrior) {
    if (!isHuman(warrior)) return []
    const leaving = warrior.tile === EXIT ? [leavingAction(state, warrior)] : []
    return [...treasureActions(state, warrior), ...leaving]
  },

  maySpawn: (_, kind, tile, usual) => (kind === 'haunting-demon' ? tile.id === TOMB : usual),
  price: (state, kind, usual) => (kind === 'haunting-demon' ? hauntingDie(state).count : usual),
  onPhaseStart(turn, phase) {
    if (phase === 'threat') hauntTheTomb(turn)
  },
  onPhaseEnd(turn, phase) {
    if (phase === 'demon-action') fadeAway(turn)
  },
  onKill({ state }, victim) {
    if (victim.kind === 'haunting-demon') hauntingDie(state).count = FRESH_HAUNTING
  },

  verdict(state) {
    if (state.own.looted) return null
    if (humansGone(state, 'escaped').length > 0) return demonsWin('the robbers fled empty-handed')
    return canReachTomb(state) ? null : demonsWin('no way leads to the Tomb')
  },
  lastWord: (state) =>
    state.own.looted ? byPoints(...points(state)) : demonsWin('the Tomb was never robbed'),
  progress(state) {
    const [human, demon] = points(state)
    return [
      `Points: Humans ${human}, Demon player ${demon}`,
      state.own.looted
        ? `Treasures brought out: ${state.own.out} of ${TREASURES}`
        : 'Nobody may leave until a treasure is picked up',
    ]
  },
  counters: (state) =>
    ZONE_NAMES.map((zone) => ({
      id: `zone-${zone.toLowerCase()}`,
      name: `Zone ${zone}`,
      icon: 'tiles',
      topic: 'sisters-in-arms/zones',
      value: state.piles[zone]?.length ?? 0,
      of: null,
    })),

  guide: {
    progress(state) {
      const rows = state.tiles.map(({ id, y }) => (id === TOMB ? 0 : y))
      const carried = tokensOfKind(state, 'treasure').filter(({ carrier }) => carrier).length
      const haul = (state.own.looted ? 0.3 : 0) + 0.06 * carried + 0.1 * state.own.out
      return Math.min(1, 0.08 * Math.max(...rows) + haul)
    },
    signs: (state) => [
      ...points(state).map((score) => score / 3),
      Number(state.own.looted),
      Number(isTombFound(state)),
    ],
    destinations(state, warrior) {
      if (isHuman(warrior)) return humanDestinations(state, warrior)
      return warrior.kind === 'haunting-demon' ? hauntingDestinations(state) : undefined
    },
    worth: (state, warrior) =>
      1 + (warrior.kind === 'sicaria' ? 0.2 : 0) + (isCarrier(state, warrior) ? 0.4 : 0),
    rotation(state, laying, openings) {
      const { x, y } = cellOf(state, laying)
      const north = Number(openings.includes('N') && y < TOMB_DOOR.y)
      return x === 0 ? -north : 2 * north + Number(openings.includes(x > 0 ? 'W' : 'E'))
    },
  },
})
