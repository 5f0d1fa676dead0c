import { sameCell } from '../../../../engine/geometry/grid.ts'
import { beyond, type Openings } from '../../../../engine/geometry/tiles.ts'
import { present } from '../../../../engine/state.ts'
import { addStartTile, addTile, boxWithout, joinToMap } from '../../board/building.ts'
import { canStillExplore } from '../../board/exploring.ts'
import { cellOf, cellsOpened } from '../../board/laying.ts'
import { placeOf, revealedTiles, tileById, unexploredSides } from '../../board/map.ts'
import { startTrail, trailProgress } from '../../board/trail.ts'
import { trailShare } from '../../bot/destinations.ts'
import { NEVER } from '../../bot/warriors.ts'
import { drawAdvantages, drawEvents } from '../../cards/hands.ts'
import type { KitId } from '../../data/kit.ts'
import { demonsWin, humansWin } from '../../ending.ts'
import { type Guide, scenario } from '../../scenario.ts'
import { chooseKit } from '../../set-up-choices.ts'
import type { GameState, Laying, Tile } from '../../state.ts'
import type { GameTurn } from '../../steps.ts'
import type { WarriorKind } from '../../view.ts'
import { addWarrior, isHuman, isTrog, warriorsOn } from '../../warriors/roster.ts'
import {
  BELT_DICE,
  blast,
  buildingActions,
  CONSTRUCTION,
  condenserOf,
  DESTRUCTION,
  harvestPain,
  MOST,
  MOST_UPGRADES,
  noteDistraction,
  type Own,
  PAIN,
  PENTACLE,
  painStored,
  UPGRADE_PRICE,
} from './condenser.ts'
import { fireRay, RAY } from './ray.ts'

const TRAIL = 8
/** Columns between the map and the Pentacle Room, while that is apart. */
const ASIDE = 2
const WORKERS = 3
const NOISES = 'the-forge/noises'
const GIFT_SETS: KitId[][] = [
  ['smite', 'protection'],
  ['anger', 'precognition'],
  ['slay', 'healing'],
]
const SKILL_SETS: KitId[][] = [
  ['tough', 'tactician'],
  ['brutal', 'weapon-master'],
  ['quick', 'resilient'],
]

function leadsToForge(state: GameState, laying: Laying, openings: Openings): boolean {
  const ahead = beyond(cellOf(state, laying), laying.side)
  const taken = revealedTiles(state).some((tile) => sameCell(tile, ahead))
  return taken ? cellsOpened(state, laying, openings).length > 0 : openings.includes(laying.side)
}

function linkForge(turn: GameTurn, tunnel: Tile, laying: Laying): void {
  const { state } = turn
  const free = unexploredSides(state, tunnel)
  const side = free.includes(laying.side) ? laying.side : present(free[0], 'free opening')
  joinToMap(state, tileById(state, PENTACLE), beyond(tunnel, side))
  turn.log('Beyond it lies the Pentacle Room.', { place: placeOf(PENTACLE), topic: NOISES })
}

function keepForgeAside(state: GameState): void {
  const forge = tileById(state, PENTACLE)
  if (forge.offMap) forge.x = Math.min(...revealedTiles(state).map(({ x }) => x)) - ASIDE
}

function workersOf(state: GameState): number {
  return warriorsOn(state, PENTACLE, 'demon').filter(isTrog).length
}

/** First a few troglodytes to gather pain, then the Sorcerer to build with it, then guards. */
function rateSpawn(state: GameState, kind: WarriorKind, tile: Tile, usual: number): number {
  const atForge = tile.id === PENTACLE
  if (kind === 'sorcerer') return atForge ? 12 : NEVER
  if (atForge && kind === 'trog' && workersOf(state) < WORKERS) return 9
  if (state.reserve.includes('sorcerer')) return NEVER
  return atForge && trailShare(state) > 0.4 ? Math.max(usual, 2) : usual
}

const guide: Guide<Own> = {
  progress: (state) =>
    0.85 * trailShare(state) - 0.03 * (state.own.def + (condenserOf(state)?.health ?? 0) - 2),
  signs(state) {
    const builds = warriorsOn(state, PENTACLE, 'demon').some(({ kind }) => kind === 'sorcerer')
    const pain = builds ? Math.min(painStored(state), 12) : 0
    return [workersOf(state) / 2, Number(builds), pain / 6, state.own.def / 2]
  },
  destinations(state, warrior) {
    if (isHuman(warrior)) return state.trail ? undefined : [{ tile: PENTACLE }]
    return warrior.kind === 'sorcerer' && warrior.tile === PENTACLE
      ? [{ tile: PENTACLE }]
      : undefined
  },
  worth: (_, { kind }) => (kind === 'condenser' ? 10 : 1),
  rate(state, { intent }, usual) {
    if (intent?.type === 'belt') return intent.warrior.tile === PENTACLE ? 25 : usual
    if (intent?.type === 'advantage' && intent.card === 'grenade' && intent.aim.tile === PENTACLE) {
      return condenserOf(state)?.health === 1 ? 18 : usual
    }
    return intent?.type === 'spawn' ? rateSpawn(state, intent.kind, intent.tile, usual) : usual
  },
}

export const theForge = scenario<Own>({
  id: 'the-forge',
  name: 'The Forge',
  summary: 'The stolen machine now runs on pain. Smash it. The sequel to The Hunt’s Afoot.',
  box: 'de-profundis',
  goal: 'The Humans must follow the trail to the forge, and destroy the Force Condenser.',
  text:
    'The Redeemer picks one of three pairs of Gifts, and the Sicaria any one of three pairs of ' +
    'skills. The Demon player starts with an Event. The Humans start on the Exit. The pile has ' +
    'every other tile but the Pentacle Room and the forked Hungry Tunnel. Any result but the ' +
    'Humans’ goal is a win for the Demon player.',
  rules: {
    noises: {
      name: 'Deafening Noises',
      text:
        `Tile ${TRAIL} of the trail is a forked Hungry Tunnel, with the Pentacle Room straight beyond ` +
        'it. Until then the room stands apart: warriors can be bought there, but cannot leave.',
      house:
        'If the cell beyond is taken, the room joins another opening of the tunnel. If there is ' +
        'none, a crossing is laid instead and the trail goes on. No hole or Teleport reaches the ' +
        'room while it is apart, and once it is joined the usual rules for buying apply to it.',
    },
    stashes: {
      name: 'They Will Need It No More',
      text: 'Each Stash that is laid gives the Human player an Advantage.',
    },
    pain: {
      name: 'Pain in the Pentacle',
      text:
        'Whenever a Human loses a line, the Pentacle gains 1 TP for each troglodyte in the room ' +
        'that has neither moved nor fought in this round.',
      house: 'These points are kept apart, and serve only for building.',
    },
    construction: {
      name: 'Klang! Klong! Construction!',
      text:
        'The Condenser starts with DEF 1 and Health 1. A Sorcerer activated in its room may build ' +
        `in place of fighting, up to ${MOST_UPGRADES} times at once: ${UPGRADE_PRICE} of the Pentacle’s TP buy +1 DEF ` +
        `(up to ${MOST.def}) or +1 Health (up to ${MOST.health}).`,
      house: 'Building adds to the Health that is left.',
    },
    destruction: {
      name: 'Pling! Plong! Destruction!',
      text:
        'The Condenser is a target of its own. A Grenade hits it as usual, and each hit of the ' +
        `Blessed Hammer deals 2 wounds. A Belt of Explosives rolls ${BELT_DICE} Frantic combat dice against it.`,
    },
    ray: {
      name: 'Zling! Zlong! Activation!',
      text:
        'As each Threat Phase begins, the Demon player rolls a die, adding 1 for each TP paid ' +
        'beforehand. On 1 or 2 the ray strikes a random Human, on 3 to 6 a random demonic warrior, ' +
        'and on 7 or more one that he picks. Until it strikes another, that warrior has +2 CBT and ' +
        '+1 DEF, and a troglodyte is attacked apart from the others.',
      house: 'It fires from round 1. If it finds nobody to strike, the old bonus still ends.',
    },
  },
  sightings: [NOISES, PAIN, CONSTRUCTION, DESTRUCTION, RAY],
  tokens: { pain: { name: 'The Pentacle’s TP', icon: 'threat', topic: PAIN } },
  marks: {
    ray: {
      name: 'Struck by the ray: +2 CBT, +1 DEF',
      topic: RAY,
      icon: 'ray',
      bonus: { cbt: 2, def: 1 },
      apart: true,
    },
    distracted: { name: 'Gathers no pain this round', topic: PAIN, until: 'initiative' },
  },

  humans: [
    { kind: 'redeemer' },
    { kind: 'sicaria' },
    { kind: 'blade', kit: ['blunderbuss'] },
    { kind: 'brute', kit: ['belt'] },
    { kind: 'brute', kit: ['hammer'] },
  ],
  advantages: 1,
  threat: 2,
  demons: ['underground-hunter', 'sorcerer'],
  own: () => ({ def: 1 }),
  setUp(turn) {
    const { state } = turn
    state.piles.main = turn.shuffle(
      'tiles',
      boxWithout(state, ['exit-X', 'pentacle-X', 'hungry-T']),
    )
    addStartTile(state, 'exit')
    addTile(state, { kind: 'pentacle', x: -ASIDE, y: 0, openings: 'NESW', offMap: true })
    addWarrior(state, 'condenser', PENTACLE, { id: 'condenser' })
    startTrail(state, TRAIL, 'hungry-T')
    drawEvents(turn, 1)
    turn.next(
      chooseKit({ warrior: 'redeemer', sets: structuredClone(GIFT_SETS) }),
      chooseKit({ warrior: 'sicaria', sets: structuredClone(SKILL_SETS) }),
    )
  },

  fits: (state, laying, openings, usual) =>
    laying.goal ? leadsToForge(state, laying, openings) : usual,
  onLaid(turn, tile, laying) {
    if (laying.goal) linkForge(turn, tile, laying)
    if (tile.kind === 'stash') drawAdvantages(turn, 1)
    keepForgeAside(turn.state)
  },
  stats(state, warrior, stats) {
    if (warrior.kind === 'condenser') stats.def = state.own.def
  },
  onLineLost: harvestPain,
  onActivationEnd: noteDistraction,
  actions: buildingActions,
  onBelt(turn, tile) {
    if (tile.id === PENTACLE) blast(turn)
  },
  onPhaseStart(turn, phase) {
    if (phase === 'threat') turn.next(fireRay())
  },

  verdict(state) {
    if (!condenserOf(state)) return humansWin('the Condenser lies in pieces')
    return state.trail && !canStillExplore(state) ? demonsWin('the tunnels lead nowhere') : null
  },
  progress: (state) => [
    ...trailProgress(state, 'the forge'),
    `The Condenser: DEF ${state.own.def}, Health ${condenserOf(state)?.health ?? 0}`,
    `TP in the Pentacle: ${painStored(state)}`,
  ],
  guide,
})
