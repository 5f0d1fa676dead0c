import { addStartTile, boxWithout } from '../board/building.ts'
import { canStillExplore } from '../board/exploring.ts'
import { startTrail, trailProgress } from '../board/trail.ts'
import { trailShare } from '../bot/destinations.ts'
import { PROFILES } from '../data/warriors.ts'
import { demonsWin, humansWin } from '../ending.ts'
import { spawn } from '../phases/spawning.ts'
import { scenario } from '../scenario.ts'
import type { GameState } from '../state.ts'
import { isHuman, warriorsOfKind } from '../warriors/roster.ts'

const TRAIL = 9
const MASTER = 'master-of-souls'
const { health: HEALTH } = PROFILES[MASTER]

interface Own {
  slain: boolean
}

function woundsDealt(state: GameState<Own>): number {
  if (state.own.slain) return HEALTH
  return HEALTH - (warriorsOfKind(state, MASTER)[0]?.health ?? HEALTH)
}

export const hitThemWhereItHurts = scenario<Own>({
  id: 'hit-them-where-it-hurts',
  name: 'Hit Them Where It Hurts',
  summary: 'Track the Master of Souls to his chamber, and bring the Hammer.',
  box: 'base',
  house: true,
  goal: 'The Humans must follow the trail to the Pentacle Room and kill the Master of Souls.',
  text:
    `The Humans start on the Exit, and the Pentacle Room is tile ${TRAIL} of the trail. The Master ` +
    'of Souls appears on it, for nothing, as it is laid. Any result but his death is a win for ' +
    'the Demon player.',
  sightings: [`warrior/${MASTER}`],

  humans: [
    { kind: 'redeemer', kit: ['hammer', 'smite', 'healing'] },
    { kind: 'blade', kit: ['blunderbuss'] },
    { kind: 'blade' },
    { kind: 'brute', kit: ['shield'] },
    { kind: 'brute' },
  ],
  advantages: 2,
  threat: 6,
  own: () => ({ slain: false }),
  setUp(turn) {
    const { state } = turn
    state.piles.main = turn.shuffle('tiles', boxWithout(state, ['exit-X', 'pentacle-X']))
    addStartTile(state, 'exit')
    startTrail(state, TRAIL, 'pentacle-X')
  },

  onLaid(turn, tile) {
    if (tile.kind === 'pentacle') spawn(turn, MASTER, tile)
  },
  onKill({ state }, victim) {
    if (victim.kind === MASTER) state.own.slain = true
  },

  verdict(state) {
    if (state.own.slain) return humansWin('the Master of Souls is dead')
    return state.trail && !canStillExplore(state) ? demonsWin('the tunnels lead nowhere') : null
  },
  progress: (state) => [
    ...trailProgress(state, 'the Pentacle Room'),
    `Wounds dealt to the Master of Souls: ${woundsDealt(state)} of ${HEALTH}`,
  ],

  guide: {
    progress: (state) => 0.55 * trailShare(state) + (0.45 * woundsDealt(state)) / HEALTH,
    destinations: (state, warrior) =>
      isHuman(warrior) && !state.trail
        ? warriorsOfKind(state, MASTER).map(({ tile }) => ({ tile }))
        : undefined,
    worth: (_, { kind, kit }) => (kind === MASTER ? 2.5 : kit.includes('hammer') ? 1.4 : 1),
  },
})
