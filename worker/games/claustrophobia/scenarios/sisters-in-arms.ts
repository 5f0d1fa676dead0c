import type { Cell } from '../../../engine/geometry/grid.ts'
import { sum } from '../../../engine/piles.ts'
import { present } from '../../../engine/state.ts'
import { addTiles } from '../board/building.ts'
import { discoverableSides } from '../board/exploring.ts'
import { cellOf } from '../board/laying.ts'
import {
  cellBeyond,
  cellsApart,
  distanceAt,
  distancesFrom,
  tileById,
  tileOf,
  touching,
} from '../board/map.ts'
import {
  addToken,
  carriedBy,
  dropToken,
  giveToken,
  isCarrier,
  spendToken,
  tokensOfKind,
  tokensOn,
} from '../board/tokens.ts'
import { drawAdvantages, findObject } from '../cards/hands.ts'
import { woundMonster } from '../combat/damage.ts'
import { cardName, type TileCard } from '../data/tiles.ts'
import { byPoints, demonsWin } from '../ending.ts'
import type { Action } from '../phases/activation.ts'
import { type Destination, scenario } from '../scenario.ts'
import {
  DEMON_SEAT,
  type GameState,
  HUMAN_SEAT,
  type Opening,
  type TileId,
  type Token,
  type Warrior,
} from '../state.ts'
import type { GameTurn } from '../steps.ts'
import { leaveBoard } from '../warriors/leaving.ts'
import {
  headcount,
  humans,
  humansGone,
  isHuman,
  nameOf,
  warriorsOfKind,
} from '../warriors/roster.ts'

const EXIT = 1
const TOMB = 2
const TOMB_DOOR: Cell = { x: 0, y: 4 }
const HALF_WIDTH = 2
const TREASURES = 4
const POINTS = { survivor: 1, treasure: 2, sicaria: 2, otherDeath: 1 }
const FRESH_HAUNTING = 6
const TREASURE = 'sisters-in-arms/treasures'
const HAUNTING = 'sisters-in-arms/haunting'
const LEAVING = 'sisters-in-arms/leaving'

/** One row of the board each, from the Exit northwards. */
const ZONES: Record<string, TileCard[]> = {
  A: ['plain-T', 'plain-T', 'plain-X', 'fog-I'],
  B: ['hungry-T', 'mechanism-T', 'large-room-X', 'tight-I'],
  C: ['trapped-T', 'hole-T', 'fountain-T', 'flooded-I'],
  D: ['lair-T', 'sanctified-T', 'plain-T', 'plain-X'],
}
const ZONE_NAMES = Object.keys(ZONES)

interface Own {
  /** Brought out in the game before. */
  relics: number
  looted: boolean
  out: number
}

function hauntingDie(state: GameState): Token {
  return present(tokensOfKind(state, 'haunting-die')[0], 'haunting die')
}

function stepsFromTomb(state: GameState, tile: TileId): number {
  const steps = distanceAt(distancesFrom(state, [TOMB], { hopeful: true }), tile)
  return Number.isFinite(steps) ? steps : cellsApart(tileById(state, tile), tileById(state, TOMB))
}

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
  return Boolean(state.piles.D?.length) && waysOn(state).length > 0
}

function search(turn: GameTurn<Own>, human: Warrior, hoard: Token, wantsObject: boolean): void {
  spendToken(turn.state, hoard)
  addToken(turn.state, 'treasure', TOMB, { carrier: human.id })
  turn.state.own.looted = true
  turn.log(`${nameOf(human)} takes a treasure from the Tomb.`, { piece: human.id, topic: TREASURE })
  if (!wantsObject || !findObject(turn, human)) drawAdvantages(turn, 1)
}

function treasureActions(state: GameState<Own>, human: Warrior): Action<Own>[] {
  const name = nameOf(human)
  const [carried] = carriedBy(state, human)
  const handling = (verb: string, words: string, worth: number, run: () => void): Action<Own> => ({
    id: `${human.id}-${verb}-treasure`,
    label: `${name} ${words}, and ends the activation`,
    uses: 'activation',
    worth,
    run: (turn) => {
      run()
      turn.log(`${name} ${words}.`, { piece: human.id, topic: TREASURE })
    },
  })
  if (carried) return [handling('drop', 'puts the treasure down', -1, () => dropToken(carried))]
  const [lying] = tokensOn(state, human.tile, 'treasure')
  const searches = tokensOn(state, human.tile, 'hoard').flatMap((hoard) =>
    [true, false].map(
      (wantsObject): Action<Own> => ({
        id: `${human.id}-search-${wantsObject ? 'object' : 'card'}`,
        label: `${name} searches the Tomb for a treasure and an ${wantsObject ? 'Object' : 'Advantage'}`,
        target: hoard.id,
        uses: 'combat-action',
        final: true,
        worth: wantsObject ? 24 : 25,
        run: (turn) => search(turn, human, hoard, wantsObject),
      }),
    ),
  )
  if (!lying) return searches
  const take = handling('take', 'picks up a treasure', 9.5, () => giveToken(lying, human))
  return [...searches, { ...take, target: lying.id }]
}

function leavingAction(state: GameState<Own>, human: Warrior): Action<Own> {
  const [lying] = isCarrier(state, human) ? [] : tokensOn(state, EXIT, 'treasure')
  const how = `leaves the tunnels${lying || isCarrier(state, human) ? ' with a treasure' : ''}`
  const { looted } = state.own
  return {
    id: `${human.id}-leave`,
    label: `${nameOf(human)} ${how}`,
    ...(looted ? {} : { confirm: 'No treasure has been picked up yet, so this loses the game.' }),
    worth: looted ? 9.7 : -10,
    run: (turn) => {
      if (lying) giveToken(lying, human)
      state.own.out += leaveBoard(turn, human, how, LEAVING)
    },
  }
}

function hauntTheTomb(turn: GameTurn): void {
  const die = hauntingDie(turn.state)
  const face = Math.max(1, die.count - headcount(turn.state, TOMB, 'human'))
  if (face === die.count) return
  die.count = face
  turn.log(`The Tomb is disturbed: the haunting die falls to ${face}.`, { topic: HAUNTING })
}

function fadeAway(turn: GameTurn): void {
  for (const demon of warriorsOfKind(turn.state, 'haunting-demon')) {
    if (demon.tile === TOMB) continue
    turn.log(`${nameOf(demon)} fades, away from the Tomb.`, { piece: demon.id, topic: HAUNTING })
    woundMonster(turn, demon, stepsFromTomb(turn.state, demon.tile), { cause: 'rule' })
  }
}

function humanDestinations(state: GameState<Own>, human: Warrior): Destination[] {
  if (!isTombFound(state)) {
    const ways = waysOn(state)
    const gaps = ways.map((way) => cellBeyond(state, way)).map(({ x, y }) => Math.abs(x) - 2 * y)
    return ways.filter((_, at) => gaps[at] === Math.min(...gaps))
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

/** The Haunting Demon lies in wait, and leaves the Tomb only for prey that is near or escaping. */
function hauntingDestinations(state: GameState<Own>): Destination[] {
  const preyNear = humans(state).some(({ tile }) => stepsFromTomb(state, tile) <= 1)
  return preyNear || state.own.looted ? [] : [{ tile: TOMB }]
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
    'Tomb can be laid, the Demon player wins. The Exit opens only to the north.',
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
