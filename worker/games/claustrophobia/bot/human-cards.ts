import { kindOf, SHAPES, shapeOf, type TileCard } from '../data/tiles.ts'
import { stepsLeft } from '../phases/activation.ts'
import { suggestedDice } from '../phases/suggestion.ts'
import { rulesOf } from '../scenario.ts'
import type { GameState, Warrior } from '../state.ts'
import type { Aim, Intent } from '../steps.ts'
import type { TileKind } from '../view.ts'
import { findWarrior, headcount, humans, isExhausted, warriorById } from '../warriors/roster.ts'
import type { Outlook } from './outlook.ts'
import { NEVER } from './warriors.ts'

type Of<Type extends Intent['type']> = Extract<Intent, { type: Type }>

function foesAt(state: GameState, warrior: Warrior): number {
  return headcount(state, warrior.tile, 'demon')
}

function rateNerves(state: GameState, { faces }: Aim): number {
  const [from, to] = faces ?? [0, 0]
  const dice = suggestedDice(state)
  const helps = humans(state).some(
    ({ lost }, index) => dice[index] === from && lost.includes(from) && !lost.includes(to),
  )
  return helps ? 4 : NEVER
}

export function rateAdvantage(outlook: Outlook, { card, aim }: Of<'advantage'>): number {
  const { state } = outlook
  const target = findWarrior(state, aim.target)
  const foes = aim.tile ? headcount(state, aim.tile, 'demon') : 0
  const friends = aim.tile ? headcount(state, aim.tile, 'human') : 0
  switch (card) {
    case 'grenade':
      return friends === 0 && foes >= 2 && foesAt(state, warriorById(state, aim.piece)) === 0
        ? 11 + foes
        : NEVER
    case 'oil':
      return state.extraDice > 0 || state.round >= 3 ? 45 : NEVER
    case 'map':
      return state.effects.includes('precognition') ? NEVER : 9
    case 'flask':
      return target && ((isExhausted(target) && !target.done) || target.health <= 2) ? 40 : NEVER
    case 'run':
      return target &&
        outlook.stepsToGo(target, target.tile) > stepsLeft(state, target) &&
        state.round > 2
        ? 9
        : NEVER
    case 'close-ranks':
      return friends >= 2 && foes >= 1 ? 0.5 : NEVER
    case 'strike-hard':
      return target && foesAt(state, target) >= 2 ? 20 : NEVER
    case 'steady-nerves':
      return rateNerves(state, aim)
    case 'holy-water':
      return 21
    case 'faith':
      return NEVER
  }
}

export function rateGift(outlook: Outlook, { gift, target, warrior }: Of<'gift'>): number {
  const { state } = outlook
  if (gift === 'ritual') return foesAt(state, warrior) >= 2 ? NEVER : 30
  if (!target) return 30
  if (gift === 'healing') return 30 + target.lost.length + (isExhausted(target) ? 5 : 0)
  return (
    30 +
    (target.done ? 0 : 3) +
    outlook.worthOf(target) +
    (isExhausted(target) ? 1 : 0) -
    stepsLeft(state, target) / 2
  )
}

export function rateBlessing({ state }: Outlook, { target, boon }: Of<'bless'>): number {
  if (!isExhausted(target)) return NEVER
  return 50 + (foesAt(state, target) >= 2 === (boon === 'cbt') ? 1 : 0)
}

const TILE_APPEAL: Partial<Record<TileKind, number>> = {
  trapped: -2,
  flooded: -2,
  lair: -3,
  hungry: -2,
  tight: -2,
  mechanism: -1,
  hole: -2,
  fountain: 2,
  fog: 1,
  sanctified: 2,
  tomb: 2,
}

export function rateDrawnTile(state: GameState, card: TileCard): number {
  if (rulesOf(state).needs?.includes(kindOf(card))) return 10
  const ways = SHAPES[shapeOf(card)].openings.length
  return (TILE_APPEAL[kindOf(card)] ?? 0) + (ways === 1 ? -4 : 2 - ways / 2)
}
