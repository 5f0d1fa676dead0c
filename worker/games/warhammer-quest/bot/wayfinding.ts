import { pathTo, reach } from '../../../engine/geometry/paths.ts'
import { sum } from '../../../engine/piles.ts'
import { bestBy } from '../../../engine/preference.ts'
import { isAwaited } from '../adventures/tasks.ts'
import { sectionForLight } from '../dungeon/light.ts'
import {
  barrierBetween,
  joinedTo,
  objectiveOf,
  obstacleAt,
  sectionAt,
  stairOf,
  unexploredDoors,
} from '../dungeon/sections.ts'
import { magicFails } from '../dungeon/stair.ts'
import { isUnbroachedRoom } from '../march/errands.ts'
import type { Errand, Obstacle, Quest } from '../state.ts'
import { canWalk } from '../warriors/moving.ts'
import {
  holderOf,
  inDungeon,
  isFree,
  leaderOf,
  missingWounds,
  strengthOf,
  warriorOf,
} from '../warriors/party.ts'
import { healingSpellOf } from './stock.ts'

interface Prospect {
  section: number
  /** How likely the objective is to lie this way, in cards that could be it. */
  promise: number
  errand: Errand
}

function prospectsOf(state: Quest): Prospect[] {
  const room = objectiveOf(state)
  if (room !== null) {
    const hasWork = inDungeon(state).some((warrior) => isAwaited(state, warrior))
    const errand: Errand = hasWork ? { kind: 'task' } : { kind: 'rest', turns: 1 }
    return [{ section: room, promise: 1, errand }]
  }
  const prospects = unexploredDoors(state).map((door): Prospect => {
    const { suspects = 0, cards = [] } = sectionAt(state, door.section).exits[door.exit] ?? {}
    const promise = suspects / (cards.length - suspects / 2 + 1)
    return { section: door.section, promise, errand: { kind: 'explore', ...door, onward: true } }
  })
  const stair = stairOf(state)
  if (stair === null || !state.depths?.suspects) return prospects
  const { suspects } = state.depths
  const promise = (0.6 * suspects) / (suspects / 2 + 1)
  return [...prospects, { section: stair, promise, errand: { kind: 'descend' } }]
}

function clearing(state: Quest, { kind, section }: Obstacle): Errand {
  const keyholder = holderOf(state, 'key')
  if (kind === 'portcullis' && keyholder && canWalk(keyholder)) return { kind: 'unlock', section }
  const crew = inDungeon(state)
    .filter(canWalk)
    .sort((a, b) => strengthOf(b) + b.wounds / 20 - strengthOf(a) - a.wounds / 20)
  return { kind: 'dig', section, obstacle: kind, diggers: crew.slice(0, 2).map(({ id }) => id) }
}

/** Resting pays only when the Wizard heals faster than Unexpected Events wound. */
function shouldRest(state: Quest, next: Errand): boolean {
  const wizard = warriorOf(state, 'wizard')
  const healing = healingSpellOf(state)
  if (!healing || !isFree(wizard) || magicFails(state) || state.round > 150) return false
  const { card, lower } = sectionAt(state, sectionForLight(state, leaderOf(state)))
  if (card === 'dead-end' || (next.kind !== 'enter' && next.kind !== 'task')) return false
  const missing = inDungeon(state).map(missingWounds)
  const isLast = next.kind === 'enter' && next.section === objectiveOf(state)
  const enough = (healing === 'healing-hands' ? 9 : 36) * (lower ? 2 : 1) * (isLast ? 0.6 : 1)
  return sum(missing) > enough
}

function nextLeg(state: Quest): Errand {
  const here = sectionForLight(state, leaderOf(state))
  const ways = reach([here], (section) => joinedTo(state, section))
  const goal = bestBy(
    prospectsOf(state),
    ({ section, promise }) => promise / (3 + (ways.get(section)?.steps ?? 99)),
  )
  if (!goal) return { kind: 'rest', turns: 1 }
  let from = here
  for (const section of pathTo(ways, goal.section) ?? []) {
    const { lower, parent } = sectionAt(state, section)
    if (lower !== sectionAt(state, from).lower) return { kind: lower ? 'descend' : 'climb' }
    const barrier = barrierBetween(state, from, section)
    if (barrier) return clearing(state, barrier)
    if (parent === from && isUnbroachedRoom(state, section)) return { kind: 'enter', section }
    from = section
  }
  const rubble = obstacleAt(state, goal.section, 'rubble')
  return rubble ? clearing(state, rubble) : goal.errand
}

/** The march that the bot would order, from what every player knows of the piles. */
export function bestErrand(state: Quest): Errand {
  if (inDungeon(state).some(({ inPit }) => inPit)) return { kind: 'rescue' }
  const next = nextLeg(state)
  return shouldRest(state, next) ? { kind: 'rest', turns: 1 } : next
}
