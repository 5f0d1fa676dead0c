import { type Openings, opposite } from '../../../engine/geometry/tiles.ts'
import { removeFrom } from '../../../engine/piles.ts'
import { addStartTile, boxWithout, breach } from '../board/building.ts'
import { canStillExplore } from '../board/exploring.ts'
import { cellsOpened } from '../board/laying.ts'
import {
  cellsApart,
  distanceBetween,
  joined,
  placeOf,
  tileById,
  tileName,
  tileOf,
  touching,
} from '../board/map.ts'
import { mayYetJoin } from '../board/prospects.ts'
import { isOnTrail, startTrail, trailProgress } from '../board/trail.ts'
import { trailShare } from '../bot/destinations.ts'
import { FAR } from '../bot/outlook.ts'
import { leadsTowards, wayTo } from '../bot/tunnelling.ts'
import { NEVER } from '../bot/warriors.ts'
import { shapeOf, type TileCard } from '../data/tiles.ts'
import { PROFILES } from '../data/warriors.ts'
import { demonsWin, humansWin } from '../ending.ts'
import { spawn } from '../phases/spawning.ts'
import { scenario } from '../scenario.ts'
import { type GameState, HUMAN_SEAT, type Laying, type Tile, type Warrior } from '../state.ts'
import type { GameTurn } from '../steps.ts'
import { leaveBoard } from '../warriors/leaving.ts'
import { humans, humansGone, isHuman, warriorsOfKind, warriorsOn } from '../warriors/roster.ts'

const TRAIL = 4
const TO_SAVE = 2
const EXIT = 1
const MASTER_HEALTH = PROFILES['master-of-souls'].health
const TRAPPED = 'misled/trapped'
const WAY_OUT = 'misled/way-out'

interface Own {
  masterSlain: boolean
}

function masterOf(state: GameState): Warrior | undefined {
  return warriorsOfKind(state, 'master-of-souls')[0]
}

function saved(state: GameState): number {
  return humansGone(state, 'escaped').length
}

function tilesOf(state: GameState, deadEnds: boolean): TileCard[] {
  const box = boxWithout(state, ['exit-X', 'pentacle-X'])
  return box.filter((card) => (shapeOf(card) === 'D') === deadEnds)
}

function closeBehind(state: GameState, tile: Tile, { side }: Laying): void {
  if (tile.id === EXIT) {
    tile.openings = tile.openings.replace(side, '')
    return
  }
  Object.assign(tile, { kind: 'plain', openings: opposite(side), spent: false })
  const behind = touching(state, tile, opposite(side))
  if (behind) breach(behind, side)
  // Rubble goes with the passage that it blocked.
  state.tokens = state.tokens.filter(
    (token) => !token.side || joined(state, tileOf(state, token), token.side),
  )
}

function springTheTrap(turn: GameTurn, pentacle: Tile, laying: Laying): void {
  const { state } = turn
  const last = tileById(state, laying.from)
  spawn(turn, 'master-of-souls', pentacle)
  turn.log(`The rock shifts, and cuts ${tileName(last)} off from the Pentacle Room.`, {
    place: placeOf(last.id),
    topic: TRAPPED,
  })
  closeBehind(state, last, laying)
  const deadEnds = tilesOf(state, true)
  removeFrom(deadEnds, 'plain-D')
  state.piles.main = turn.shuffle('tiles', [...(state.piles.main ?? []), ...deadEnds])
}

function leave(turn: GameTurn, human: Warrior): void {
  leaveBoard(turn, human, 'is saved', WAY_OUT)
}

function isWayOut(state: GameState<Own>, warrior: Warrior, tile: Tile): boolean {
  return state.own.masterSlain && tile.id === EXIT && isHuman(warrior)
}

function isWalledIn(state: GameState): boolean {
  const reaching = (goal: number): number =>
    humans(state).filter(({ tile }) => mayYetJoin(state, tile, goal)).length
  const master = masterOf(state)
  return saved(state) + reaching(EXIT) < TO_SAVE || (master ? reaching(master.tile) === 0 : false)
}

function masterWounds(state: GameState<Own>): number {
  if (state.own.masterSlain) return MASTER_HEALTH
  return MASTER_HEALTH - (masterOf(state)?.health ?? MASTER_HEALTH)
}

/** A trail that curls round the Exit leaves a short way to dig once the trap has shut. */
function rateRotation(state: GameState, laying: Laying, openings: Openings): number {
  if (state.trail) {
    const exit = tileById(state, EXIT)
    const gaps = cellsOpened(state, laying, openings).map((cell) => cellsApart(cell, exit))
    return -Math.min(FAR, ...gaps)
  }
  const master = masterOf(state)
  const aim = master && master.tile !== laying.from ? master.tile : EXIT
  return leadsTowards(state, laying, openings, [aim])
}

/** Whoever finds the Master faces him alone, so that is best left to the Hammer if it is near. */
function waitsForHammer(state: GameState, explorer: Warrior): boolean {
  return humans(state).some(
    (other) =>
      other !== explorer &&
      other.kit.includes('hammer') &&
      other.health > 2 &&
      distanceBetween(state, other.tile, explorer.tile) <= 1,
  )
}

export const misled = scenario<Own>({
  id: 'misled',
  name: 'Misled',
  summary: 'An easy hunt turns out to be a trap: kill the Master of Souls, and get back alive.',
  box: 'de-profundis',
  goal: `The Humans must kill the Master of Souls, and then get ${TO_SAVE} warriors to the Exit.`,
  text:
    'The Humans start on the Exit. The pile has every other tile but the Pentacle Room and the ' +
    'dead ends. Any result but the Humans’ goal is a win for the Demon player.',
  rules: {
    'evil-presence': {
      name: 'Evil Presence',
      text: 'The Aura of Precognition does nothing until the Master of Souls is dead.',
    },
    detection: {
      name: 'Detection of Evil',
      text: `A trail leads from the Exit, and its tile ${TRAIL} is the Pentacle Room.`,
    },
    'force-of-will': {
      name: 'Force of Will',
      text: 'The Human player turns every new tile.',
      house: 'That includes one picked with Lost. The Demon player still moves the trail’s die.',
    },
    trapped: {
      name: 'Trapped',
      text:
        'The Master of Souls stands in the Pentacle Room as it is found. The tile before it ' +
        'becomes a dead end that opens away from the room, and keeps its warriors and tokens. The ' +
        'remaining dead ends are then shuffled into the pile.',
      house:
        'The tile replaced is the one that the explorer came from. If its opening meets a wall, ' +
        'the wall is breached. The Exit is never replaced: it only loses that one opening.',
    },
    'way-out': {
      name: 'The Way Out',
      text: 'Humans count as being at the Exit only once the Master of Souls is dead.',
      house:
        'From then on, a Human who is on the Exit or enters it is saved, and leaves the board.',
    },
  },
  sightings: [TRAPPED, WAY_OUT, 'warrior/master-of-souls'],

  humans: [
    { kind: 'redeemer', kit: ['hammer', 'smite', 'healing', 'precognition'] },
    { kind: 'blade', kit: ['blunderbuss'] },
    { kind: 'blade' },
    { kind: 'brute', kit: ['shield'] },
    { kind: 'brute' },
  ],
  advantages: 3,
  threat: 4,
  own: () => ({ masterSlain: false }),
  setUp(turn) {
    const { state } = turn
    state.piles.main = turn.shuffle('tiles', tilesOf(state, false))
    addStartTile(state, 'exit')
    startTrail(state, TRAIL, 'pentacle-X')
  },

  mayUseGift: (state, gift) => gift !== 'precognition' || state.own.masterSlain,
  orienter: () => HUMAN_SEAT,
  onLaid(turn, tile, laying) {
    if (laying.goal) springTheTrap(turn, tile, laying)
  },
  eventful: isWayOut,
  onEnter(turn, warrior, tile) {
    if (isWayOut(turn.state, warrior, tile)) leave(turn, warrior)
  },
  onKill(turn, victim) {
    if (victim.kind !== 'master-of-souls') return
    turn.state.own.masterSlain = true
    for (const human of warriorsOn(turn.state, EXIT, 'human')) leave(turn, human)
  },

  verdict(state) {
    if (saved(state) >= TO_SAVE) return humansWin('the Master is dead and the party is back')
    if (saved(state) + humans(state).length < TO_SAVE) return demonsWin('too few Humans are left')
    // Searching the map after every step would be slow, and once a round is soon enough.
    const lost = state.trail
      ? !canStillExplore(state)
      : state.phase === 'initiative' && isWalledIn(state)
    return lost ? demonsWin('the Humans are walled in') : null
  },
  progress: (state) => [
    ...trailProgress(state, 'the Master of Souls'),
    state.own.masterSlain
      ? 'The Master of Souls is dead'
      : `Wounds on the Master of Souls: ${masterWounds(state)} of ${MASTER_HEALTH}`,
    `Saved: ${saved(state)} of ${TO_SAVE}`,
  ],

  guide: {
    progress: (state) =>
      0.25 * trailShare(state) + (0.55 * masterWounds(state)) / MASTER_HEALTH + 0.1 * saved(state),
    destinations(state, warrior) {
      if (!isHuman(warrior) || state.trail) return undefined
      return wayTo(state, warrior, [masterOf(state)?.tile ?? EXIT])
    },
    worth(state, { kind }) {
      if (kind === 'master-of-souls') return 3
      return kind === 'redeemer' && !state.own.masterSlain ? 1.4 : 1
    },
    rotation: rateRotation,
    rate(state, { intent }, usual) {
      if (intent?.type !== 'explore' || state.trail?.value !== TRAIL) return usual
      const { warrior, side } = intent
      return isOnTrail(state, warrior.tile, side) && waitsForHammer(state, warrior) ? NEVER : usual
    },
  },
})
