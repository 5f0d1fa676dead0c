import { listed } from '../../../engine/phrases.ts'
import { distinct, removeFrom } from '../../../engine/piles.ts'
import { eventChoices } from '../cards/events.ts'
import { drawEvents, hasHandLimit } from '../cards/hands.ts'
import { hit } from '../combat/damage.ts'
import {
  DICE_OF_DESTINY,
  SQUARE_IDS,
  SQUARES,
  type SquareId,
  THREAT_PER_DIE,
} from '../data/squares.ts'
import { DEMON_SEAT, type GameState } from '../state.ts'
import { decision, type GameChoice, type GameTurn, rated, step } from '../steps.ts'
import { humans, nameOf, warriorsOfKind } from '../warriors/roster.ts'
import { squareUsed } from '../warriors/stats.ts'
import { repeating, withinHandLimit } from './round.ts'
import { gainThreat, houndDieChoice, muster } from './spawning.ts'

const DICE_IN_LAMPLIGHT = 2

export const beginThreat = step('begin-threat', (turn) => {
  const { state } = turn
  if (warriorsOfKind(state, 'demon-of-cruelty').length > 0) {
    gainThreat(turn, 1, 'The Demon of Cruelty')
  }
  // Playing an Event before the roll gains nothing, unless it makes room in a limited hand.
  const early = hasHandLimit(state) && state.events.hand.length > 0
  turn.next(early ? withinHandLimit({ next: beforeDestiny() }) : rollDestiny())
})

const beforeDestiny = decision('before-destiny', {
  seat: () => DEMON_SEAT,
  ask: () => 'Roll the Dice of Destiny. You may play Events now, or after placing the dice.',
  topic: 'rule/threat',
  secret: true,
  choices: (state): GameChoice[] => [
    {
      id: 'roll',
      label: 'Roll the Dice of Destiny',
      pass: true,
      final: true,
      intent: rated(100),
      run: (turn) => turn.next(rollDestiny()),
    },
    ...repeating(eventChoices(state, 'threat'), beforeDestiny),
  ],
})

const rollDestiny = step('roll-destiny', (turn) => {
  const { state } = turn
  const count = removeFrom(state.effects, 'oil')
    ? DICE_IN_LAMPLIGHT
    : DICE_OF_DESTINY + state.extraDice
  const dice = turn.roll(count)
  state.extraDice = 0
  state.destinyDice = dice.toSorted()
  turn.log(`The Dice of Destiny show ${dice.join(', ')}.`, { dice })
  turn.next(placeDestiny())
})

/** Each different handful of the dice, which are in rising order. */
function handfuls(dice: readonly number[]): number[][] {
  let found: number[][] = [[]]
  for (const face of distinct(dice)) {
    const same = dice.filter((die) => die === face)
    found = found.flatMap((some) => [some, ...same.map((_, at) => [...some, ...same.slice(at)])])
  }
  return found.slice(1)
}

function drawsOrHits(square: SquareId): boolean {
  return square === 'destiny' || square === 'trap'
}

/** Resolving the squares will draw a card or hit a Human. */
function willSeal(state: GameState): boolean {
  return SQUARE_IDS.some((square) => drawsOrHits(square) && squareUsed(state, square))
}

function squareChoice(state: GameState, square: SquareId, dice: number[]): GameChoice {
  const { name } = SQUARES[square]
  return {
    id: `${square}-${dice.join('-')}`,
    label: `${name}: ${dice.join(', ')}`,
    card: square,
    variant: dice.join('-'),
    final: dice.length === state.destinyDice.length && (willSeal(state) || drawsOrHits(square)),
    intent: { type: 'square', square, dice },
    run: (turn) => {
      for (const die of dice) removeFrom(state.destinyDice, die)
      state.squares[square] = [...(state.squares[square] ?? []), ...dice]
      turn.log(`${name} takes ${listed(dice.map(String))}.`, { dice, topic: `square/${square}` })
    },
  }
}

const placeDestiny = decision('place-destiny', {
  seat: () => DEMON_SEAT,
  ask: (state) => `Place the Dice of Destiny: ${state.destinyDice.join(', ')}.`,
  topic: 'rule/threat',
  deliberate: true,
  lesson:
    'Spend these dice on the squares of the Board of Destiny, each of which asks for certain ' +
    'faces. Sounds from the Deep earns the Threat Points that buy your warriors.',
  choices: (state): GameChoice[] => {
    const sets = handfuls(state.destinyDice)
    const sealed = willSeal(state)
    const squares = SQUARE_IDS.filter(
      (square) => SQUARES[square].repeats || !squareUsed(state, square),
    )
    const hounds = warriorsOfKind(state, 'hellhound').filter((hound) => hound.die === 0)
    const choices: GameChoice[] = [
      ...squares.flatMap((square) =>
        sets.filter(SQUARES[square].takes).map((dice) => squareChoice(state, square, dice)),
      ),
      ...hounds.flatMap((hound) =>
        distinct(state.destinyDice).map((face) => ({
          ...houndDieChoice(hound, face, () => removeFrom(state.destinyDice, face)),
          final: sealed && state.destinyDice.length === 1,
        })),
      ),
      {
        id: 'done',
        label: 'Leave the other dice unused',
        pass: true,
        final: sealed,
        run: () => {
          state.destinyDice = []
        },
      },
    ]
    return repeating(choices, afterPlacing)
  },
})

const springTrap = decision('spring-trap', {
  seat: () => DEMON_SEAT,
  ask: () => 'Whom does the Trap hit?',
  topic: 'square/trap',
  final: true,
  choices: (state) =>
    humans(state).map((human) => ({
      id: `trap-${human.id}`,
      label: `The Trap hits ${nameOf(human)}`,
      target: human.id,
      intent: rated(-human.health),
      run: (turn) => turn.next(hit({ target: human.id, blow: { cause: 'trap' } })),
    })),
})

function resolveSquares(turn: GameTurn): void {
  const { state } = turn
  const { calm, sounds, destiny, trap } = state.squares
  if (calm) state.extraDice++
  if (sounds) gainThreat(turn, THREAT_PER_DIE * sounds.length, SQUARES.sounds.name)
  if (destiny) drawEvents(turn, destiny.length)
  if (trap) turn.next(springTrap())
  turn.next(muster())
}

const afterPlacing = step('after-placing', (turn) => {
  if (turn.state.destinyDice.length > 0) turn.next(placeDestiny())
  else resolveSquares(turn)
})
