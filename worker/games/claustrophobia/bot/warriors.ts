import { actsAs, tileOf } from '../board/map.ts'
import { groupOf, membersOf } from '../combat/attacks.ts'
import { woundsPerHit } from '../combat/damage.ts'
import { hasAttackLeft, stepsLeft } from '../phases/activation.ts'
import type { Tile, Warrior } from '../state.ts'
import type { Intent } from '../steps.ts'
import { headcount, isHuman, rankOf, rivalOf, teamOf, warriorsOn } from '../warriors/roster.ts'
import { consecratedTile } from '../warriors/stats.ts'
import type { Outlook } from './outlook.ts'

export const NEVER = -1

type Of<Type extends Intent['type']> = Extract<Intent, { type: Type }>

export function rateAttack(outlook: Outlook, { warrior, target, hits }: Of<'attack'>): number {
  const { state } = outlook
  const force = hits * (actsAs(state, tileOf(state, target), 'hungry') ? 2 : 1)
  let harm: number
  if (isHuman(target)) {
    harm = Math.min(force, target.health) * (1 + 2 / target.health)
  } else if (rankOf(target) === 'trog') {
    harm = Math.min(force, membersOf(state, groupOf(state, target)).length)
  } else {
    const cause = warrior.tile === target.tile ? 'melee' : 'ranged'
    const wounds = force * woundsPerHit(state, target, { cause, by: warrior.id })
    harm = Math.min(wounds, target.health) * (0.8 + 1 / target.health)
  }
  if (harm === 0) return NEVER
  const close = warrior.tile === target.tile ? 0.5 : 0
  return 10 + Math.min(9, harm * outlook.worthOf(target) + close)
}

function hazardOf(outlook: Outlook, warrior: Warrior, tile: Tile): number {
  const { state } = outlook
  if (!isHuman(warrior)) {
    return actsAs(state, tile, 'sanctified') || consecratedTile(state) === tile.id ? 0.6 : 0
  }
  if (actsAs(state, tile, 'fog')) return -0.4
  return actsAs(state, tile, 'hungry') || (actsAs(state, tile, 'trapped') && !tile.spent) ? 0.6 : 0
}

function rateHunt(outlook: Outlook, { warrior, to }: Of<'move'>, gain: number): number {
  const { state } = outlook
  const prey = warriorsOn(state, to.id, rivalOf(teamOf(warrior)))
  if (gain <= 0) return NEVER
  const appeal = Math.max(
    0,
    ...prey.map((enemy) => outlook.worthOf(enemy) * (1 + 1 / enemy.health)),
  )
  const blocks =
    prey.length > 0 && headcount(state, to.id, teamOf(warrior)) >= prey.length ? 0.5 : 0
  return 3 + Math.min(3, gain) + appeal + blocks - hazardOf(outlook, warrior, to)
}

export function rateMove(outlook: Outlook, move: Of<'move'>): number {
  const { state } = outlook
  const { warrior, to, cost, held } = move
  if (held) return NEVER
  const left = outlook.stepsToGo(warrior, to.id)
  const gain = outlook.stepsToGo(warrior, warrior.tile) - left
  if (outlook.planOf(warrior).hunts) return rateHunt(outlook, move, gain)

  const enemies = headcount(state, to.id, rivalOf(teamOf(warrior)))
  const fight = enemies > 0 && hasAttackLeft(state, warrior) ? 0.4 : 0
  if (gain <= 0) return NEVER
  const company = 0.2 * headcount(state, to.id, teamOf(warrior))
  const endsHere = cost >= stepsLeft(state, warrior)
  // Those in front go first, which makes room for the others.
  return (
    4 +
    Math.min(3, gain) +
    1 / (left + 2) +
    fight +
    company -
    (endsHere ? hazardOf(outlook, warrior, to) : 0)
  )
}

export function rateExplore(outlook: Outlook, { warrior, side, held }: Of<'explore'>): number {
  const { destinations } = outlook.planOf(warrior)
  const wanted = destinations.some((at) => at.tile === warrior.tile && at.side === side)
  return wanted && !held ? 8 + warrior.health / 10 : NEVER
}

export function rateBelt(outlook: Outlook, { warrior }: Of<'belt'>): number {
  const { state } = outlook
  const allies = headcount(state, warrior.tile, 'human') - 1
  const toll = warriorsOn(state, warrior.tile, 'demon').reduce(
    (total, foe) => total + Math.min(2, foe.health) * outlook.worthOf(foe),
    0,
  )
  const company = state.warriors.filter(isHuman).length > 2
  return company && allies === 0 && toll >= 2 * warrior.health * outlook.worthOf(warrior) + 1
    ? 20
    : NEVER
}
