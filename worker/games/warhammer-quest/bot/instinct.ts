import type { Instinct } from '../../../engine/game.ts'
import { sum } from '../../../engine/piles.ts'
import { pilesOf } from '../dungeon/deck.ts'
import { isCavingIn, objectiveOf } from '../dungeon/sections.ts'
import type { Square } from '../dungeon/squares.ts'
import type { Intent, QuestChoice } from '../kit.ts'
import { marchSquare, routeOf, rushSquare } from '../march/routes.ts'
import { inCombat } from '../monsters/horde.ts'
import { reservesCanCome } from '../monsters/placing.ts'
import { hasRoute } from '../monsters/targets.ts'
import type { Errand, Quest, Warrior } from '../state.ts'
import { actorOf } from '../warriors/activation.ts'
import { walksOf } from '../warriors/moving.ts'
import { inDungeon } from '../warriors/party.ts'
import { hazardAt, stanceRater, worthOfMelee, worthOfShot } from './stance.ts'
import { menaceOf } from './threats.ts'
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
  const isFighting =
    state.monsters.some(({ at }) => hasRoute(state, at, warrior)) || reservesCanCome(state)
  const errand = isFighting ? null : (state.march?.errand ?? bestErrand(state))
  const mayMove = choices.some(({ intent }) => intent?.kind === 'move' || intent?.kind === 'escape')
  const rateSquare = !mayMove
    ? () => 0
    : errand
      ? travelRater(state, warrior, errand)
      : stanceRater(state, warrior)
  const staying = rateSquare(warrior.at)
  const appraise = appraiser(state)
  const banded = (band: number, gain: number): number => (gain > 0 ? band + gain : BAND.never)

  function rate(intent: Intent): number {
    switch (intent.kind) {
      case 'use':
        return banded(BAND.use, appraise(intent.offering))
      case 'aim':
        return banded(BAND.use, Math.max(...intent.offerings.map(appraise)))
      case 'move':
        return banded(BAND.move, rateSquare(intent.to) - staying - 0.05)
      case 'escape': {
        const best = Math.max(...[...walksOf(state, warrior).keys()].map(rateSquare))
        return banded(BAND.move, best - staying - 0.05)
      }
      case 'attack':
        return BAND.act + worthOfMelee(state, warrior, warrior.at, intent.monster)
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

function judge(state: Quest): number {
  const party = inDungeon(state)
  const strength = sum(party.map(({ id, wounds }) => wounds + (id === 'wizard' ? 12 : 6)))
  const suspects = pilesOf(state).filter((pile) => pile.suspects > 0)
  const cardsLeft = sum(suspects.map(({ cards, suspects: bottom }) => cards.length - bottom / 2))
  const road = objectiveOf(state) === null ? 4 + 2 * cardsLeft : 0
  const trials = menaceOf(state.monsters) + road + (state.guardsMet ? 0 : 40)
  const reserves = state.tokens + sum(party.map(({ items }) => items.length))
  return 1 / (1 + Math.exp((trials + 10 - strength - reserves) / 18))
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
}
