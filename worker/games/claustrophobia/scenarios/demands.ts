import { present, type Seat } from '../../../engine/state.ts'
import { addTile, addTiles } from '../board/building.ts'
import { placeOf, tileById, tileName, tileOf, tilesOfKind, touching } from '../board/map.ts'
import { addToken, waterLeft } from '../board/tokens.ts'
import { onTiles } from '../bot/destinations.ts'
import { NEVER } from '../bot/warriors.ts'
import { drawAdvantages } from '../cards/hands.ts'
import { byPoints } from '../ending.ts'
import type { Action } from '../phases/activation.ts'
import { type Destination, scenario } from '../scenario.ts'
import { arrangeTiles, chooseKit } from '../set-up-choices.ts'
import {
  DEMON_SEAT,
  type GameState,
  HUMAN_SEAT,
  type Tile,
  type TileId,
  type Warrior,
  type WarriorId,
} from '../state.ts'
import { decision, type GameChoice, type GameTurn, rated } from '../steps.ts'
import type { TileKind } from '../view.ts'
import { leaveBoard } from '../warriors/leaving.ts'
import {
  humans,
  humansGone,
  isHuman,
  isTrog,
  nameOf,
  putOn,
  rankOf,
  roomOn,
  warriorById,
} from '../warriors/roster.ts'
import { squareUsed } from '../warriors/stats.ts'

const ROUNDS = 7
const TROGS_PER_POINT = 6
const POINTS = { demon: 2, hound: 1, stash: 1, tomb: 2, water: 1, escape: 3, death: 1 }
const DANGER: TileId[] = [1, 2, 3]
const HOLE_TOKEN = 6
const EXIT_ZONE = 'exit zone'
const TREASURE_ZONE = 'treasure zone'
const HEAD_HUNTERS = 'demands/head-hunters'
const ESCAPE = 'demands/escape'
const SCORING = 'demands/scoring'

const BOARD: Parameters<typeof addTiles>[1] = [
  ['sanctified', 1, 0, 'EW'],
  ['flooded', 1, 1, 'EW'],
  ['hungry', 1, 2, 'EW'],
  ['plain', 2, 0, 'NEW'],
  ['plain', 2, 1, 'NESW'],
  ['plain', 2, 2, 'ESW'],
  ['plain', 3, 0, 'NEW'],
  ['fountain', 3, 1, 'ESW'],
  ['plain', 3, 2, 'EW'],
  ['lair', 4, 0, 'NESW'],
  ['well', 4, 1, 'NESW'],
  ['lair', 4, 2, 'ESW'],
  ['hole', 4, -1, 'N'],
  ['trapped', 5, 0, 'EW'],
  ['tight', 5, 1, 'EW'],
  ['mechanism', 5, 2, 'EW'],
]

interface Own {
  slain: { demon: number; hound: number; trog: number }
  escaped: { demon: boolean; trog: boolean }
}

function points(state: GameState<Own>): [number, number] {
  const { slain, escaped } = state.own
  return [
    POINTS.demon * slain.demon +
      POINTS.hound * slain.hound +
      Math.floor(slain.trog / TROGS_PER_POINT) +
      POINTS.stash * tilesOfKind(state, 'stash').length +
      POINTS.tomb * tilesOfKind(state, 'tomb').length +
      (waterLeft(state) > 0 ? POINTS.water : 0),
    POINTS.escape * (Number(escaped.demon) + Number(escaped.trog)) +
      POINTS.death * humansGone(state, 'dead').length,
  ]
}

/** Lays three tiles face down in a column, and has their owner arrange them. */
function hideZone(turn: GameTurn, zone: string, seat: Seat, x: number, kinds: TileKind[]): void {
  const openings = zone === EXIT_ZONE ? 'E' : 'W'
  const tiles = turn
    .shuffle('tiles', kinds)
    .map((kind, y) =>
      addTile(turn.state, { kind, x, y, openings, faceDown: { zone, knownTo: [seat] } }),
    )
  turn.next(arrangeTiles({ seat, zone, tiles: tiles.map(({ id }) => id) }))
}

const takePost = decision<{ warrior: WarriorId }>('take-post', {
  seat: () => HUMAN_SEAT,
  ask: (state, { warrior }) =>
    `Where in the danger zone does ${nameOf(warriorById(state, warrior))} start?`,
  topic: 'rule/set-up',
  final: true,
  choices: (state, { warrior }) => {
    const human = warriorById(state, warrior)
    const party = humans(state)
    const placed = party.slice(0, party.indexOf(human))
    return DANGER.map((id) => tileById(state, id))
      .filter((tile) => placed.filter((other) => other.tile === tile.id).length < roomOn(tile))
      .map((tile) => ({
        id: `${warrior}-on-${tile.id}`,
        label: `${nameOf(human)} starts on ${tileName(tile)}`,
        piece: warrior,
        place: placeOf(tile.id),
        intent: rated(postWorth(state, human, tile)),
        run: () => putOn(state, human, tile.id),
      }))
  },
})

/** The bot's Brute bars the way to the Exit, which its own side has hidden. */
function postWorth(state: GameState, human: Warrior, tile: Tile): number {
  const guards = touching(state, tile, 'W')?.kind === 'exit'
  if (human.kind === 'brute') return Number(guards)
  return tile.kind === 'flooded' ? -2 : -Number(guards)
}

/** Which of the two prizes for getting out the warrior could win. */
function prizeOf(warrior: Pick<Warrior, 'kind'>): keyof Own['escaped'] | null {
  if (warrior.kind === 'trog') return 'trog'
  return rankOf(warrior) === 'demon' ? 'demon' : null
}

function isRunner(state: GameState<Own>, warrior: Pick<Warrior, 'kind'>): boolean {
  const prize = prizeOf(warrior)
  return prize !== null && !state.own.escaped[prize]
}

function escapeActions(state: GameState<Own>, warrior: Warrior): Action<Own>[] {
  const prize = prizeOf(warrior)
  if (!prize || tileOf(state, warrior).kind !== 'exit') return []
  const scores = isRunner(state, warrior)
  const how = `leaves the tunnels, for ${scores ? POINTS.escape : 'no'} points`
  return [
    {
      id: `${warrior.id}-leave`,
      label: `${nameOf(warrior)} ${how}`,
      worth: scores ? 50 : NEVER,
      run: (turn) => {
        state.own.escaped[prize] = true
        leaveBoard(turn, warrior, how, ESCAPE)
      },
    },
  ]
}

function hiddenIn(state: GameState, zone: string): Tile[] {
  return state.tiles.filter(({ faceDown }) => faceDown?.zone === zone)
}

function doorsTo(state: GameState, tiles: readonly Tile[], side: 'E' | 'W'): Destination[] {
  const back = side === 'E' ? 'W' : 'E'
  return tiles.map((tile) => ({ tile: present(touching(state, tile, back), 'tile').id, side }))
}

/** Where the Exit is or may be, by what the Demon player has seen. */
function waysOut(state: GameState): Destination[] {
  const exits = tilesOfKind(state, 'exit')
  if (exits.length > 0) return onTiles(exits)
  const hidden = hiddenIn(state, EXIT_ZONE)
  const seen = hidden.filter(({ faceDown }) => faceDown?.knownTo.includes(DEMON_SEAT))
  const found = seen.filter(({ kind }) => kind === 'exit')
  return doorsTo(
    state,
    found.length > 0 ? found : hidden.filter((tile) => !seen.includes(tile)),
    'W',
  )
}

function humanDestinations(state: GameState, human: Warrior): Destination[] {
  if (human.kind === 'brute' && DANGER.includes(human.tile)) return [{ tile: human.tile }]
  return doorsTo(state, hiddenIn(state, TREASURE_ZONE), 'E')
}

function rateChoice(state: GameState<Own>, { intent }: GameChoice<Own>, usual: number): number {
  if (intent?.type === 'water') return waterLeft(state) > 1 ? usual : NEVER
  if (intent?.type !== 'spawn' || !isRunner(state, intent)) return usual
  return intent.kind === 'trog' ? Math.max(usual, 3 - intent.tile.x / 2) : 9
}

export const demands = scenario<Own>({
  id: 'demands',
  name: 'Demands',
  summary:
    'The Condemned want loot, and the Council wants the way west held. Seven rounds, on points.',
  box: 'de-profundis',
  goal: `The Humans must loot the east and hold the west. More points after ${ROUNDS} rounds wins.`,
  text:
    'The board is laid out in full. First the Demon player arranges the treasure zone in the east: ' +
    'two Stashes and the Tomb. Then the Human player arranges the danger zone face up (a Sanctified ' +
    'Zone, a Flooded Tunnel and a Hungry Tunnel), hides the Exit and two dead ends behind it, gives ' +
    'the Brute a Medallion of Rage or a Shield of Steel, and places the Humans in the danger zone.',
  rulings:
    'The layout is ours. The treasure zone is face down, only Humans reveal it, and the Tomb keeps ' +
    'its effect. The game is also scored as the last Human dies. Lost is left out, and so are ' +
    'both Maps of the Sewers, which could otherwise be drawn in play.',
  rules: {
    scoring: {
      name: 'Points',
      text: `The game lasts ${ROUNDS} rounds. Equal points are a draw.`,
      house:
        'Troglodytes count however they die, tough ones too. A Demon that leaves is not slain.',
      table: {
        head: ['Side', 'For', 'Points'],
        rows: [
          ['Humans', 'Each Demon slain', `${POINTS.demon}`],
          ['Humans', 'Each Hellhound slain', `${POINTS.hound}`],
          ['Humans', `Every ${TROGS_PER_POINT} troglodytes slain`, '1'],
          ['Humans', 'Each Stash revealed', `${POINTS.stash}`],
          ['Humans', 'The Tomb revealed', `${POINTS.tomb}`],
          ['Humans', 'Any water left at the end', `${POINTS.water}`],
          ['Demon player', 'The first ordinary troglodyte out', `${POINTS.escape}`],
          ['Demon player', 'The first Demon out', `${POINTS.escape}`],
          ['Demon player', 'Each Human killed', `${POINTS.death}`],
        ],
      },
    },
    'enclosed-area': {
      name: 'Enclosed Area',
      text:
        'No opening counts as unexplored. Demons and Hellhounds appear only on the Demonic Well. ' +
        'Troglodytes appear on a Lair, or by Burrowing Monsters.',
      house: 'That holds for the Tough Troglodyte card too.',
    },
    'head-hunters': {
      name: 'Head Hunters',
      text: 'The Humans draw an Advantage for each Demon slain and each Stash revealed.',
    },
    escape: {
      name: 'The Way West',
      text:
        'Only a troglodyte or a Demon may reveal a tile of the exit zone. An ordinary troglodyte or ' +
        'a Demon may leave the game from the Exit as its activation ends.',
      house: 'Enemies cannot prevent it. A Demon that leaves was still one of the two.',
    },
  },
  sightings: [HEAD_HUNTERS, ESCAPE],

  humans: [
    { kind: 'redeemer', kit: ['anger', 'blessing'] },
    { kind: 'sicaria', kit: ['resilient'] },
    { kind: 'sicaria', kit: ['tactician'] },
    { kind: 'brute' },
  ],
  advantages: 1,
  threat: 4,
  demons: ['searching-demon', 'searching-demon'],
  without: ['lost', 'map'],
  own: () => ({ slain: { demon: 0, hound: 0, trog: 0 }, escaped: { demon: false, trog: false } }),
  setUp(turn) {
    const { state } = turn
    addTiles(state, BOARD)
    addToken(state, 'hole', HOLE_TOKEN)
    hideZone(turn, TREASURE_ZONE, DEMON_SEAT, 6, ['stash', 'stash', 'tomb'])
    turn.next(arrangeTiles({ seat: HUMAN_SEAT, tiles: [...DANGER], zone: 'danger zone' }))
    hideZone(turn, EXIT_ZONE, HUMAN_SEAT, 0, ['exit', 'plain', 'plain'])
    turn.next(
      chooseKit({ warrior: 'brute', sets: [['medallion'], ['shield']] }),
      ...humans(state).map(({ id }) => takePost({ warrior: id })),
    )
  },

  mayExplore: (state, warrior, side) =>
    touching(state, tileOf(state, warrior), side)?.faceDown?.zone === EXIT_ZONE
      ? isTrog(warrior) || rankOf(warrior) === 'demon'
      : isHuman(warrior),
  trogsAppear: (state, tile) => tile.kind === 'lair' || squareUsed(state, 'burrowing'),
  maySpawn: (_, kind, tile, usual) => (kind === 'trog' ? usual : tile.kind === 'well'),
  actions: escapeActions,
  onLaid(turn, tile) {
    if (tile.kind !== 'stash') return
    turn.saw(HEAD_HUNTERS)
    drawAdvantages(turn, 1)
  },
  onKill(turn, victim) {
    const rank = rankOf(victim)
    if (rank === 'human' || rank === 'thing') return
    turn.state.own.slain[rank]++
    if (rank === 'demon') drawAdvantages(turn, 1)
  },

  verdict: () => null,
  lastRound: ROUNDS,
  timeUp: (state) => byPoints(...points(state)),
  lastWord: (state) => byPoints(...points(state)),
  progress(state) {
    const [human, demon] = points(state)
    const { escaped } = state.own
    const answer = (out: boolean): string => (out ? 'yes' : 'not yet')
    return [
      `Points: Humans ${human}, Demon player ${demon}`,
      `A troglodyte out: ${answer(escaped.trog)}. A Demon out: ${answer(escaped.demon)}`,
    ]
  },
  counters: ({ own }) => [
    {
      id: 'trogs-slain',
      name: 'Troglodytes towards a point',
      icon: 'corpse',
      topic: SCORING,
      value: own.slain.trog % TROGS_PER_POINT,
      of: TROGS_PER_POINT,
    },
  ],

  guide: {
    progress(state) {
      const [human, demon] = points(state)
      return Math.max(0, Math.min(1, 0.3 + 0.1 * (human - demon)))
    },
    signs(state) {
      const [human, demon] = points(state)
      const { escaped, slain } = state.own
      const towardsPoint = (slain.trog % TROGS_PER_POINT) / TROGS_PER_POINT
      return [(human + towardsPoint) / 3, demon / 3, Number(escaped.demon), Number(escaped.trog)]
    },
    destinations(state, warrior) {
      if (isHuman(warrior)) return humanDestinations(state, warrior)
      return isRunner(state, warrior) ? waysOut(state) : undefined
    },
    worth: (_, warrior) => (rankOf(warrior) === 'demon' ? 2.5 : 1),
    rate: rateChoice,
  },
})
