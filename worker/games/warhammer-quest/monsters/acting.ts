import { kingDistance } from '../../../engine/geometry/grid.ts'
import { pathTo, type Reach, reach, stepsTo } from '../../../engine/geometry/paths.ts'
import { bestBy } from '../../../engine/preference.ts'
import { planOf } from '../dungeon/floor-plan.ts'
import { sightIn } from '../dungeon/light.ts'
import { isOpenToMonsters, occupiedSquares } from '../dungeon/occupancy.ts'
import { inSquareOrder, NOWHERE, type Square, squareId } from '../dungeon/squares.ts'
import { type QuestTurn, step } from '../kit.ts'
import type { Monster, Quest, Warrior } from '../state.ts'
import { onBoard } from '../warriors/party.ts'
import { BESTIARY, hasSpecial, MONSTER_KINDS } from './bestiary.ts'
import { gangsAttack, meleeAttack, volley } from './blows.ts'
import {
  inCombat,
  isPlaced,
  monsterId,
  monsterName,
  monsterNumbered,
  removeMonster,
} from './horde.ts'
import { distanceToAny } from './placing.ts'
import { attackersOf, hasRoute, isMeleeTarget, isMissileTarget, leastBy } from './targets.ts'

const TURNS_TO_LOSE_INTEREST = 3

export function prowlsOf(
  state: Quest,
  monster: Monster,
  occupied = occupiedSquares(state),
): Reach<Square> {
  const plan = planOf(state)
  return reach(
    [monster.at],
    (at) => plan.neighbours(at).filter((to) => !occupied.has(to) && isOpenToMonsters(state, to)),
    BESTIARY[monster.kind].move,
  )
}

function moveTo(turn: QuestTurn, monster: Monster, ways: Reach<Square>, to = monster.at): void {
  if (to === monster.at) return
  monster.at = to
  turn.log(`${monsterName(monster)} moves.`, {
    piece: monsterId(monster),
    path: (pathTo(ways, to) ?? []).map(squareId),
  })
}

function nearest(ways: Reach<Square>, squares: Square[]): Square | undefined {
  return bestBy(inSquareOrder(squares), (square) => -stepsTo(ways, square))
}

export function spearReaches(state: Quest, from: Square, { at }: Warrior): boolean {
  const plan = planOf(state)
  if (plan.distance(at, from) > 4) return false
  return kingDistance(plan.position(from), plan.position(at)) === 2 && sightIn(state)(from, at)
}

/** Keeps or picks a target that it can strike from where it stands. */
export function engage(turn: QuestTurn, monster: Monster): Warrior | undefined {
  const { state } = turn
  const neighbours = planOf(state).neighbours(monster.at)
  const targets = state.warriors.filter(isMeleeTarget)
  let near = targets.filter(({ at }) => neighbours.includes(at))
  if (near.length === 0 && hasSpecial(monster, 'reach')) {
    near = targets.filter((warrior) => spearReaches(state, monster.at, warrior))
  }
  if (near.length === 0) return undefined
  const target =
    near.find(({ id }) => id === monster.target) ??
    leastBy(turn, near, (warrior) => attackersOf(state, warrior, monster).length)
  monster.target = target.id
  return target
}

/** A flyer swoops on a random warrior, a new one if it can. */
function swoop(turn: QuestTurn, monster: Monster): void {
  const { state } = turn
  const plan = planOf(state)
  const occupied = occupiedSquares(state)
  const flights = reach(
    [monster.at],
    (at) => plan.ring(at, 'fly').filter((to) => to !== NOWHERE && isOpenToMonsters(state, to)),
    BESTIARY[monster.kind].move,
  )
  const perches = ({ at }: Warrior): Square[] =>
    plan.neighbours(at).filter((to) => flights.has(to) && (to === monster.at || !occupied.has(to)))
  const open = state.warriors.filter((prey) => isMeleeTarget(prey) && perches(prey).length > 0)
  if (open.length === 0) return
  const target = leastBy(turn, open, ({ id }) => Number(id === monster.target))
  monster.target = target.id
  moveTo(turn, monster, flights, nearest(flights, perches(target)))
}

/** Whether the archer has, or has found, a square to shoot from. */
function takeAim(turn: QuestTurn, archer: Monster): boolean {
  const { state } = turn
  const sees = sightIn(state)
  const targets = state.warriors.filter(isMissileTarget)
  const hasShot = (square: Square): boolean => targets.some(({ at }) => sees(square, at))
  if (hasShot(archer.at)) return true
  const walks = prowlsOf(state, archer)
  const distance = distanceToAny(state, onBoard(state))
  const perches = [...walks.keys()].filter((square) => distance(square) > 1 && hasShot(square))
  moveTo(turn, archer, walks, nearest(walks, perches))
  return perches.length > 0
}

function closeIn(turn: QuestTurn, monster: Monster): void {
  const { state } = turn
  const plan = planOf(state)
  const walks = prowlsOf(state, monster)
  const targets = state.warriors.filter(isMeleeTarget)
  const postsAt = (warrior: Warrior): Square[] => {
    const beside = plan.neighbours(warrior.at).filter((square) => walks.has(square))
    if (beside.length > 0 || !hasSpecial(monster, 'reach')) return beside
    return [...walks.keys()].filter((square) => spearReaches(state, square, warrior))
  }
  const posts = new Map(targets.map((warrior) => [warrior, nearest(walks, postsAt(warrior))]))
  const open = targets.filter((warrior) => posts.get(warrior) !== undefined)
  if (open.length > 0) {
    const keeps = hasSpecial(monster, 'gang') ? monster.target : null
    const target = leastBy(
      turn,
      open,
      ({ id }) => Number(id !== keeps),
      (warrior) => attackersOf(state, warrior, monster).length,
      (warrior) => stepsTo(walks, posts.get(warrior) ?? NOWHERE),
    )
    monster.target = target.id
    moveTo(turn, monster, walks, posts.get(target))
    return
  }
  monster.target = null
  if (walks.size === 1) return
  const quarry = targets.filter((warrior) => hasRoute(state, monster.at, warrior))
  const distance = distanceToAny(state, quarry)
  const closer = inSquareOrder(walks.keys()).filter((to) => distance(to) < distance(monster.at))
  const goal = bestBy(closer, (square) => -distance(square))
  moveTo(turn, monster, walks, goal)
}

interface Roster {
  /** The monsters still to act, by number. */
  waiting: number[]
  shooters: number[]
}

/** One monster acts, and queues the rest. Gangs and bows come when all have moved. */
const monsterActs = step<Roster>('monster-acts', (turn, { waiting, shooters }) => {
  const [number, ...rest] = waiting
  if (number === undefined) {
    turn.next(gangsAttack({ among: null }))
    for (const kind of MONSTER_KINDS) {
      const archers = shooters.filter((other) => monsterNumbered(turn.state, other)?.kind === kind)
      if (archers.length > 0) turn.next(volley({ archers }))
    }
    return
  }
  const monster = monsterNumbered(turn.state, number)
  if (monster) {
    const { bow, attacks } = BESTIARY[monster.kind]
    if (hasSpecial(monster, 'fly')) swoop(turn, monster)
    let target = engage(turn, monster)
    if (!target && bow && takeAim(turn, monster)) {
      monster.target = null
      if (!monster.confused) shooters.push(number)
    } else if (!target) {
      closeIn(turn, monster)
      target = engage(turn, monster)
    }
    if (target && !hasSpecial(monster, 'gang')) {
      for (let made = monster.confused ? 1 : 0; made < attacks; made++) {
        turn.next(meleeAttack({ number }))
      }
    }
  }
  turn.next(monsterActs({ waiting: rest, shooters }))
})

export function monstersInOrder(state: Quest): Monster[] {
  return state.monsters
    .filter(isPlaced)
    .sort((a, b) => BESTIARY[b.kind].gold - BESTIARY[a.kind].gold || a.number - b.number)
}

export const monstersAct = step('monsters-act', (turn) => {
  const waiting = monstersInOrder(turn.state).map(({ number }) => number)
  if (waiting.length > 0) turn.next(monsterActs({ waiting, shooters: [] }))
})

export function ambush(turn: QuestTurn, newcomers: readonly Monster[]): void {
  const lurkers = newcomers.filter((monster) => hasSpecial(monster, 'ambush') && monster.target)
  if (lurkers.length === 0) return
  turn.log('It is an ambush!', { topic: 'special/ambush' })
  for (const lurker of lurkers) {
    if (!hasSpecial(lurker, 'gang')) turn.next(meleeAttack({ number: lurker.number }))
  }
  turn.next(gangsAttack({ among: lurkers.map(({ number }) => number) }))
}

/** Monsters that cannot get at anyone go away in the end, and the combat's treasure with them. */
export function loseInterest(turn: QuestTurn): void {
  const { state } = turn
  if (!inCombat(state)) return
  const party = onBoard(state)
  const hunters = state.monsters.filter(
    (monster) => isPlaced(monster) && party.some((prey) => hasRoute(state, monster.at, prey)),
  )
  for (const monster of [...state.monsters]) {
    const isQueueing = !isPlaced(monster) && hunters.some(({ site }) => site === monster.site)
    monster.idle = hunters.includes(monster) || isQueueing ? 0 : monster.idle + 1
    // The turn in which the route was cut is not a whole one.
    if (monster.guard || monster.idle <= TURNS_TO_LOSE_INTEREST) continue
    state.spoils = 0
    turn.log(`${monsterName(monster)} gives up and slinks away.`, { topic: 'rule/monsters' })
    removeMonster(turn, monster, null)
  }
}
