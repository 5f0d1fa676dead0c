import { sum } from '../../../engine/piles.ts'
import { present } from '../../../engine/state.ts'
import { addStartTile } from '../board/building.ts'
import { canStillExplore } from '../board/exploring.ts'
import { placeOf, tilesOfKind } from '../board/map.ts'
import { type HumanKind, PROFILES } from '../data/warriors.ts'
import { demonsWin, humansWin } from '../ending.ts'
import { spawn } from '../phases/spawning.ts'
import { scenario } from '../scenario.ts'
import type { GameState } from '../state.ts'
import { addMark, addWarrior, isHuman, nameOf, warriorsOfKind } from '../warriors/roster.ts'
import { ALL_STASHES, drawnShare, type Layer, stackPile } from './short-pile.ts'

const POSSESSED = 'possessed-one'
const HOSTS: HumanKind[] = ['blade', 'brute']
const LINES_LOST = [1, 2]
const PILE: Layer[] = [
  { random: 3 },
  { random: 2, with: ['stash-D'] },
  { random: 3, with: ['stash-D'] },
]
const EXORCISM = 'the-possessed/exorcism'

interface Own {
  freed: number
}

function found(state: GameState): number {
  return tilesOfKind(state, 'stash').length
}

/** A Possessed One counts in part, by its wounds. */
function freedShare(state: GameState<Own>): number {
  const { health } = PROFILES[POSSESSED]
  const partly = warriorsOfKind(state, POSSESSED).map((one) => 1 - one.health / health)
  return (state.own.freed + sum(partly)) / HOSTS.length
}

export const thePossessed = scenario<Own>({
  id: 'the-possessed',
  name: 'The Possessed',
  summary: 'Go down after two lost comrades, to beat the demons out of them.',
  box: 'base',
  house: true,
  goal: 'The Humans must find both Possessed Ones and free them, by bringing each to 0 Health.',
  text:
    'The Humans start on the Exit. From the top, the pile has three random tiles, then a dead-end ' +
    'Stash shuffled with two more, then another shuffled with three more. No other Stash is used. ' +
    'Any result but the Humans’ goal is a win for the Demon player.',
  rules: {
    cells: {
      name: 'The Cells',
      text: 'A Possessed One appears on each Stash as it is laid, for nothing. Both may be in play at once.',
    },
    exorcism: {
      name: 'Exorcism',
      text:
        'When a Possessed One dies, by any cause, only the demon does. Its host joins the Humans on ' +
        'that tile, even if it is full: first a Blade for Hire, then a Brute. He has lost lines ' +
        '1 and 2, and is Exhausted until the next Initiative.',
    },
  },
  sightings: [EXORCISM, `warrior/${POSSESSED}`],

  humans: [
    { kind: 'redeemer', kit: ['hammer', 'courage', 'healing'] },
    { kind: 'blade', kit: ['blunderbuss'] },
    { kind: 'blade' },
    { kind: 'brute', kit: ['shield'] },
  ],
  advantages: 2,
  threat: 4,
  own: () => ({ freed: 0 }),
  setUp(turn) {
    stackPile(turn, PILE, ALL_STASHES)
    addStartTile(turn.state, 'exit')
  },
  needs: ['stash'],
  buried: { depth: 7, tiles: ['stash-D', 'stash-D'] },

  onLaid(turn, tile) {
    if (tile.kind === 'stash') spawn(turn, POSSESSED, tile)
  },
  onKill(turn, victim) {
    if (victim.kind !== POSSESSED) return
    const { state } = turn
    const host = addWarrior(state, present(HOSTS[state.own.freed], 'host'), victim.tile)
    host.lost.push(...LINES_LOST)
    host.health -= LINES_LOST.length
    addMark(host, 'exhausted')
    state.own.freed++
    turn.log(`The demon is gone, but its host lives: ${nameOf(host)} joins the Humans.`, {
      piece: host.id,
      place: placeOf(host.tile),
      topic: EXORCISM,
    })
  },

  verdict(state) {
    if (state.own.freed === HOSTS.length) return humansWin('both of the possessed are free')
    if (found(state) === HOSTS.length || canStillExplore(state)) return null
    return demonsWin('the tunnels lead nowhere')
  },
  progress: (state) => [
    `Possessed Ones found: ${found(state)} of ${HOSTS.length}`,
    `Freed: ${state.own.freed} of ${HOSTS.length}`,
  ],

  guide: {
    progress: (state) => 0.5 * drawnShare(state, PILE) + 0.5 * freedShare(state),
    destinations(state, warrior) {
      const possessed = warriorsOfKind(state, POSSESSED).map(({ tile }) => ({ tile }))
      return isHuman(warrior) && possessed.length > 0 ? possessed : undefined
    },
    worth: (_, { kind, kit }) => (kind === POSSESSED ? 2 : kit.includes('hammer') ? 1.3 : 1),
  },
})
