import type { Instinct } from '../../../engine/game.ts'
import { isCavingIn } from '../dungeon/sections.ts'
import type { Square } from '../dungeon/squares.ts'
import type { Intent, QuestChoice } from '../kit.ts'
import { marchSquare, routeOf, rushSquare } from '../march/routes.ts'
import { inCombat } from '../monsters/horde.ts'
import type { Errand, Quest, Warrior } from '../state.ts'
import { actorOf } from '../warriors/activation.ts'
import { walksOf } from '../warriors/moving.ts'
import { judge } from './judge.ts'
import { lookAhead } from './look-ahead.ts'
import { hazardAt, meleeRater, stanceRater, worthOfShot } from './stance.ts'
import { dangerTo, isFighting } from './threats.ts'
import { bestErrand } from './wayfinding.ts'
import { appraiser } from './worth.ts'

/** A worthwhile spell or item comes before a move, and a move before the attack that ends it. */
const BAND = { use: 3000, move: 2000, act: 1000, end: 0, never: -1000 }

function likeness(errand: Errand, wanted: Errand): number {
  if (errand.kind !== wanted.kind) return errand.kind === 'rest' ? -1 : -2
  const fields = Object.entries(wanted).filter(([name]) => name !== 'diggers')
  const given: Record<string, unknown> = errand
  if (fields.some(([name, value]) => given[name] !== value)) return errand.kind === 'rest' ? -1 : -2
  if (errand.kind !== 'dig' || wanted.kind !== 'dig') return 1
  return 1 + errand.diggers.filter((id) => wanted.diggers.includes(id)).length
}

function rateOrders(state: Quest, choices: readonly QuestChoice[]): number[] {
  const wanted = bestErrand(state)
  return choices.map(({ intent }) => {
    if (intent?.kind === 'march') return likeness(intent.errand, wanted)
    const { kind } = intent ?? {}
    return kind === undefined ? 0 : kind === wanted.kind ? 1 : -1
  })
}

/** Out of combat, a warrior goes where a march would take him. */
function travelRater(state: Quest, warrior: Warrior, errand: Errand): (square: Square) => number {
  const walks = walksOf(state, warrior)
  const mayRush = errand.kind === 'enter' && !inCombat(state)
  const inside = mayRush ? rushSquare(errand.section, warrior, walks) : undefined
  const goal = inside ?? marchSquare(state, routeOf(state, errand, warrior), warrior, walks)
  return (square) =>
    isCavingIn(state) ? -hazardAt(state, warrior, square) : Number(square === goal)
}

function rateActivation(state: Quest, choices: readonly QuestChoice[]): number[] {
  const warrior = actorOf(state)
  const errand = isFighting(state, warrior) ? null : (state.march?.errand ?? bestErrand(state))
  const mayMove = choices.some(({ intent }) => intent?.kind === 'move' || intent?.kind === 'escape')
  const rateSquare = !mayMove
    ? () => 0
    : errand
      ? travelRater(state, warrior, errand)
      : stanceRater(state, warrior)
  const staying = rateSquare(warrior.at)
  const appraise = appraiser(state)
  const rateMelee = meleeRater(state, warrior)
  const banded = (band: number, gain: number): number => (gain > 0 ? band : BAND.never) + gain

  function rate(intent: Intent): number {
    switch (intent.kind) {
      case 'use':
        return banded(BAND.use, appraise(intent.offering))
      case 'aim':
        return banded(BAND.use, Math.max(...intent.offerings.map(appraise)))
      case 'move':
        return banded(BAND.move, rateSquare(intent.to) - staying - 0.05)
      case 'escape': {
        const squares = [...walksOf(state, warrior).keys()]
        // The roll costs nothing, so one in danger makes it before he looks for a better square.
        if (squares.length > 1 && 2 * dangerTo(state, warrior) > warrior.wounds) return BAND.move
        return banded(BAND.move, Math.max(...squares.map(rateSquare)) - staying - 0.05)
      }
      case 'attack':
        return BAND.act + rateMelee(warrior.at, intent.monster)
      case 'shoot':
        return BAND.act + worthOfShot(warrior, intent.monster, intent.enchanted)
      case 'descend':
      case 'climb': {
        const isWanted = errand !== null && routeOf(state, errand, warrior).byStair
        return isWanted ? BAND.use : BAND.never
      }
      case 'dig':
        return errand?.kind === 'dig' && !isCavingIn(state) ? BAND.use : BAND.never
      case 'free':
      case 'task':
      case 'unlock':
        return BAND.use
      default:
        return BAND.end
    }
  }
  return choices.map(({ intent, confirm }) => {
    const rating = intent ? rate(intent) : BAND.never
    const isRash = confirm && (intent?.kind === 'descend' || intent?.kind === 'climb')
    return isRash ? BAND.never : rating
  })
}

export const instinct: Instinct<Quest, Intent> = {
  rate: (state, _, choices, frame) => {
    if (frame.step === 'hand-over') return choices.map(({ pass }) => Number(pass === true))
    if (frame.step !== 'aim') {
      return state.acting ? rateActivation(state, choices) : rateOrders(state, choices)
    }
    const appraise = appraiser(state)
    return choices.map(({ intent }) => (intent?.kind === 'use' ? appraise(intent.offering) : 0))
  },
  judge,
  lookAhead,
}
