import { counted } from '../../../engine/phrases.ts'
import { addTiles } from '../board/building.ts'
import { distanceAt, distancesFrom, placeOf, tileById, tileName, tileOf } from '../board/map.ts'
import { addToken } from '../board/tokens.ts'
import { NEVER } from '../bot/warriors.ts'
import { demonsWin, humansWin } from '../ending.ts'
import { mayPlaceTrog, spawn } from '../phases/spawning.ts'
import { type Destination, scenario } from '../scenario.ts'
import { DEMON_SEAT, type GameState, type Tile, type TileId, type Warrior } from '../state.ts'
import { decision, type GameChoice, type GameTurn, rated } from '../steps.ts'
import { leaveBoard } from '../warriors/leaving.ts'
import {
  addWarrior,
  findWarrior,
  humansGone,
  isHuman,
  isTrog,
  putOn,
  spareTrogs,
  warriorsOfKind,
  warriorsOn,
} from '../warriors/roster.ts'

/** The Redeemer's half, and then that of the Sicaria. The order gives the tiles their ids. */
const BOARD: Parameters<typeof addTiles>[1] = [
  ['plain', 0, 0, 'NS'],
  ['plain', 0, 1, 'NES'],
  ['mechanism', 1, 1, 'SW'],
  ['stash', 1, 0, 'N'],
  ['hungry', 0, 2, 'NS'],
  ['plain', 0, 3, 'ESW'],
  ['plain', -1, 3, 'NE'],
  ['trapped', -1, 4, 'NSW'],
  ['plain', -1, 5, 'NESW'],
  ['fog', -1, 6, 'NS'],
  ['exit', -1, 7, 'NESW'],
  ['flooded', 1, 3, 'NW'],
  ['lair', 1, 4, 'NSW'],
  ['stash', 0, 4, 'E'],
  ['tight', 1, 5, 'SW'],
  ['well', 0, 5, 'EW'],

  ['plain', 4, 0, 'NS'],
  ['plain', 4, 1, 'NSW'],
  ['mechanism', 3, 1, 'EW'],
  ['sanctified', 4, 2, 'NS'],
  ['plain', 4, 3, 'ESW'],
  ['plain', 3, 3, 'NE'],
  ['hungry', 3, 4, 'NSW'],
  ['plain', 3, 5, 'NESW'],
  ['trapped', 3, 6, 'NS'],
  ['tomb', 3, 7, 'S'],
  ['fog', 5, 3, 'NW'],
  ['lair', 5, 4, 'NESW'],
  ['stash', 4, 4, 'E'],
  ['hungry', 5, 5, 'SW'],
  ['flooded', 4, 5, 'EW'],
]
const EXIT = 11
const SICARIA_START = 17
const TOMB = 26
const LONGEST_WAY = 10
const SICARIA = 2
const BLOATED_PRICE = 1
const MOVING_WALLS = 'maze/moving-walls'
const INNUMERABLE = 'maze/innumerable'
const GOALS = 'maze/goals'

interface Wall {
  colour: 'red' | 'blue'
  tile: TileId
  mechanism: TileId
}

const WALLS: Wall[] = [
  { colour: 'red', tile: 6, mechanism: 19 },
  { colour: 'blue', tile: 21, mechanism: 3 },
]

interface Own {
  /** The side of each wall that the log last called shut. */
  announced: Record<Wall['colour'], 'E' | 'W'>
}

function trogsOn(state: GameState, tile: TileId): number {
  return warriorsOn(state, tile, 'demon').filter(isTrog).length
}

function shutSide(state: GameState, { mechanism }: Wall): 'E' | 'W' {
  return trogsOn(state, mechanism) > 0 ? 'W' : 'E'
}

function wallWords(state: GameState, wall: Wall): string {
  const way = shutSide(state, wall) === 'W' ? 'left (west)' : 'right (east)'
  return `The ${wall.colour} wall shuts the ${way} way`
}

function announceWalls(turn: GameTurn<Own>): void {
  const { state } = turn
  for (const wall of WALLS) {
    if (state.own.announced[wall.colour] === shutSide(state, wall)) continue
    state.own.announced[wall.colour] = shutSide(state, wall)
    turn.log(`${wallWords(state, wall)}.`, { place: placeOf(wall.tile), topic: MOVING_WALLS })
  }
}

function mechanismsWithRoom(state: GameState): Wall[] {
  return WALLS.filter(({ mechanism }) => mayPlaceTrog(state, tileById(state, mechanism)))
}

function breedChoice(state: GameState, walls: Wall[]): GameChoice {
  const tiles = walls.map(({ mechanism }) => tileById(state, mechanism))
  const [first] = tiles
  const useful = tiles.filter((tile) => stillMatters(state, tile) || trogsOn(state, tile.id) === 0)
  return {
    id: `free-${walls.map(({ colour }) => colour).join('-')}`,
    label: `A troglodyte on ${tiles.map(tileName).join(' and one on ')}`,
    ...(first && tiles.length === 1 ? { place: placeOf(first.id) } : {}),
    intent: rated(2 * useful.length - tiles.length),
    run: (turn) => {
      turn.saw(INNUMERABLE)
      for (const tile of tiles) spawn(turn, 'trog', tile)
    },
  }
}

const breed = decision('place-free-trogs', {
  seat: () => DEMON_SEAT,
  ask: () => 'Each Mechanism with room may have a free troglodyte.',
  topic: INNUMERABLE,
  final: true,
  choices: (state) => {
    const open = mechanismsWithRoom(state)
    const both = open.length > 1 && spareTrogs(state) > 1 ? [open] : []
    return [
      ...[...both, ...open.map((wall) => [wall])].map((walls) => breedChoice(state, walls)),
      { id: 'none', label: 'Place none', pass: true, run: () => {} },
    ]
  },
})

function hasLostSicaria(state: GameState): boolean {
  return humansGone(state, 'dead').some(({ kind }) => kind === 'sicaria')
}

/** Whether the party in this tile's half of the board can still win the game. */
function stillMatters(state: GameState, { id }: Tile): boolean {
  return id < SICARIA_START ? findWarrior(state, 'redeemer') !== undefined : !hasLostSicaria(state)
}

function goalOf({ tile }: Warrior): TileId {
  return tile < SICARIA_START ? EXIT : TOMB
}

function stepsToGoal(state: GameState, runner: Warrior): number {
  return distanceAt(distancesFrom(state, [goalOf(runner)], { hopeful: true }), runner.tile)
}

/** How far each party that can still win has to go. */
function racesLeft(state: GameState): { runners: string; goal: string; steps: number }[] {
  const races = [
    { runners: 'The Redeemer', goal: 'Exit', party: warriorsOfKind(state, 'redeemer') },
    {
      runners: 'The rear Sicaria',
      goal: 'Tomb',
      party: hasLostSicaria(state) ? [] : warriorsOfKind(state, 'sicaria'),
    },
  ]
  return races
    .filter(({ party }) => party.length > 0)
    .map(({ party, ...race }) => ({
      ...race,
      steps: Math.max(...party.map((runner) => stepsToGoal(state, runner))),
    }))
}

/** A party that has lost its own race goes to work the other's wall. */
function humanDestinations(state: GameState, human: Warrior): Destination[] {
  if (stillMatters(state, tileOf(state, human))) return [{ tile: goalOf(human) }]
  return WALLS.map(({ mechanism }) => ({ tile: mechanism }))
}

export const maze = scenario<Own>({
  id: 'maze',
  name: 'Maze',
  summary: 'A cave-in splits the party, and each half holds the key to the other’s short cut.',
  box: 'de-profundis',
  goal: 'The Humans must get the Redeemer to the Exit, or both Sicaria to the Tomb.',
  text:
    'The board is laid out in full. The two Sicaria start in its eastern half, and the others in ' +
    'its western half. A troglodyte starts on each Mechanism. The Stashes and the Tomb have no effect.',
  rulings: 'The layout is ours. Its halves do not join, and nobody explores.',
  rules: {
    goals: {
      name: 'Two Ways to Win',
      text:
        'The Humans win when the Redeemer reaches the Exit, or when both Sicaria have reached the ' +
        'Tomb. The Demon player wins once the Redeemer and a Sicaria are dead.',
      house: 'A Sicaria who enters the Tomb is safe, and leaves the board.',
    },
    'moving-walls': {
      name: 'Moving Walls',
      text:
        'Each Mechanism works the wall of its colour, and does nothing else. With a troglodyte on ' +
        'it, the wall shuts the left way. With none, it shuts the right way.',
      house:
        'Left is west, and is the shorter way. Each Mechanism works the wall of the other half.',
    },
    innumerable: {
      name: 'Innumerable',
      text: 'As each Threat Phase begins, the Demon player may put a troglodyte on each Mechanism that has room.',
      house: 'It is free and ignores any Humans there, but needs a spare figure.',
    },
    'bloated-demons': {
      name: 'Bloated Demons',
      text:
        `A Bloated Demon costs ${BLOATED_PRICE} TP and appears wherever a troglodyte could, Lairs included. ` +
        'Any number may come, one at a time.',
      house: 'It may also use the Demonic Well, where the discount makes it free.',
    },
  },
  sightings: [MOVING_WALLS, INNUMERABLE, GOALS],
  tokens: {
    'red-wall': { name: 'Red wall', icon: 'red-wall', topic: MOVING_WALLS },
    'blue-wall': { name: 'Blue wall', icon: 'blue-wall', topic: MOVING_WALLS },
    'red-lever': { name: 'Lever of the red wall', icon: 'red-lever', topic: MOVING_WALLS },
    'blue-lever': { name: 'Lever of the blue wall', icon: 'blue-lever', topic: MOVING_WALLS },
  },

  humans: [
    { kind: 'redeemer', kit: ['armor', 'scepter', 'ritual', 'blessing'] },
    { kind: 'brute' },
    { kind: 'blade', kit: ['belt'] },
    { kind: 'sicaria', kit: ['tactician'] },
    { kind: 'sicaria', kit: ['brutal'] },
  ],
  advantages: 0,
  threat: 6,
  demons: ['bloated-demon'],
  endlessDemons: true,
  without: ['lost'],
  inert: ['mechanism', 'tomb'],
  own: () => ({ announced: { red: 'W', blue: 'W' } }),
  setUp({ state }) {
    addTiles(state, BOARD)
    for (const sicaria of warriorsOfKind(state, 'sicaria')) putOn(state, sicaria, SICARIA_START)
    for (const { colour, tile, mechanism } of WALLS) {
      addToken(state, `${colour}-wall`, tile)
      addToken(state, `${colour}-lever`, mechanism)
      addWarrior(state, 'trog', mechanism)
    }
  },

  closed: (state, tile, side) =>
    WALLS.some((wall) => wall.tile === tile.id && shutSide(state, wall) === side),
  onEnter(turn, warrior, tile) {
    if (warrior.kind === 'sicaria' && tile.id === TOMB) {
      leaveBoard(turn, warrior, 'is safe in the Tomb', GOALS)
    }
    announceWalls(turn)
  },
  onKill: announceWalls,
  onPhaseStart(turn, phase) {
    announceWalls(turn)
    if (phase === 'threat') turn.next(breed())
  },
  maySpawn: (_, kind, tile, usual) => usual || (kind === 'bloated-demon' && tile.kind === 'lair'),
  price: (_, kind, usual) => (kind === 'bloated-demon' ? BLOATED_PRICE : usual),
  onSpawn: announceWalls,

  verdict(state) {
    const redeemer = findWarrior(state, 'redeemer')
    if (redeemer?.tile === EXIT) return humansWin('the Redeemer has reached the Exit')
    if (humansGone(state, 'escaped').length === SICARIA) {
      return humansWin('both Sicaria have reached the Tomb')
    }
    return !redeemer && hasLostSicaria(state) ? demonsWin('neither party got through') : null
  },
  progress: (state) => [
    ...racesLeft(state).map(({ runners, goal, steps }) =>
      Number.isFinite(steps)
        ? `${runners} is ${counted(steps, 'step')} from the ${goal}`
        : `${runners} is cut off from the ${goal}`,
    ),
    `Sicaria in the Tomb: ${humansGone(state, 'escaped').length} of ${SICARIA}`,
    ...WALLS.map((wall) => wallWords(state, wall)),
  ],

  guide: {
    progress: (state) =>
      1 - Math.min(LONGEST_WAY, ...racesLeft(state).map(({ steps }) => steps)) / LONGEST_WAY,
    destinations(state, warrior) {
      if (isHuman(warrior)) return humanDestinations(state, warrior)
      const onMechanism = WALLS.some(({ mechanism }) => mechanism === warrior.tile)
      const lastGuard = onMechanism && isTrog(warrior) && trogsOn(state, warrior.tile) === 1
      return lastGuard ? [{ tile: warrior.tile }] : undefined
    },
    worth(state, warrior) {
      if (!isHuman(warrior)) return 1
      if (!stillMatters(state, tileOf(state, warrior))) return 0.3
      return warrior.kind === 'redeemer' || warrior.kind === 'sicaria' ? 1.8 : 0.7
    },
    rate: (state, { intent }, usual) =>
      intent?.type === 'spawn' && !stillMatters(state, intent.tile) ? NEVER : usual,
  },
})
