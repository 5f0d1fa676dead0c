import { listed } from '../../../engine/phrases.ts'
import { distinct, removeFrom } from '../../../engine/piles.ts'
import { present } from '../../../engine/state.ts'
import { spendToken, tokensOn } from '../board/tokens.ts'
import { advantageChoices, nobodyHasADie } from '../cards/advantages.ts'
import { fireArmed } from '../cards/hands.ts'
import { heal, lineName } from '../combat/damage.ts'
import { GIFTS } from '../data/kit.ts'
import { type GameState, HUMAN_SEAT, type Warrior } from '../state.ts'
import { decision, type GameChoice, type GameTurn, rated, step } from '../steps.ts'
import { addMark, humans, nameOf, removeMark } from '../warriors/roster.ts'
import { giftOnLine } from '../warriors/stats.ts'
import { amended, endPhase, repeating } from './round.ts'
import { suggestedDice } from './suggestion.ts'

const POTION = { needsLost: 4, heals: 2 }
const GATHERED_DICE = 2

function remedies(state: GameState, human: Warrior): GameChoice[] {
  const [water] = tokensOn(state, human.tile, 'water')
  const name = nameOf(human)
  const choices: GameChoice[] = []
  if (water && human.lost.length > 0) {
    choices.push({
      id: `${human.id}-water`,
      label: `${name} drinks from the Fountain`,
      piece: human.id,
      target: water.id,
      intent: { type: 'water', target: human },
      run: (turn) => {
        spendToken(state, water)
        turn.log(`${name} drinks from the Fountain.`, { piece: human.id, topic: 'tile/fountain' })
        turn.next(heal({ warrior: human.id }))
      },
    })
  }
  if (human.kit.includes('potion') && human.lost.length >= POTION.needsLost) {
    choices.push({
      id: `${human.id}-potion`,
      label: `${name} drinks the Last Chance Potion`,
      piece: human.id,
      intent: rated(10),
      run: (turn) => {
        removeFrom(human.kit, 'potion')
        turn.log(`${name} drinks the Last Chance Potion.`, {
          piece: human.id,
          topic: 'object/potion',
        })
        for (let count = 0; count < POTION.heals; count++) turn.next(heal({ warrior: human.id }))
      },
    })
  }
  return choices
}

/** With nothing to offer but the roll, it runs by itself. */
const beforeRoll = decision('before-roll', {
  seat: () => HUMAN_SEAT,
  ask: () => 'Anything before the Action Dice are rolled?',
  topic: 'rule/initiative',
  final: true,
  choices: (state): GameChoice[] => {
    const roll: GameChoice = {
      id: 'roll',
      label: 'Roll the Action Dice',
      pass: true,
      run: (turn) => {
        fireArmed(turn, 'crisis')
        fireArmed(turn, 'panic')
        turn.next(rollActionDice())
      },
    }
    const choices = [...humans(state).flatMap((human) => remedies(state, human)), roll]
    return repeating(amended(state, 'before-roll', choices), beforeRoll, roll.id)
  },
})

export const beginInitiative = step('begin-initiative', (turn) => {
  for (const human of humans(turn.state)) human.die = 0
  turn.next(beforeRoll())
})

const rollActionDice = step('roll-action-dice', (turn) => {
  const { state } = turn
  const party = humans(state)
  const scepters = party.filter(({ kit }) => kit.includes('scepter')).length
  if (scepters > 0) turn.saw('object/scepter')
  const gathered = removeFrom(state.effects, 'gather') ? GATHERED_DICE : 0
  const dice = turn.roll(party.length + scepters + gathered)
  state.actionDice = dice.toSorted()
  turn.log(`The Action Dice show ${dice.join(', ')}.`, { dice })
  turn.next(assignDice())
})

function waiting(state: GameState): Warrior[] {
  return humans(state).filter((human) => human.die === 0)
}

/** Gives a Human a die. A cancelled line leaves him Exhausted. */
export function giveDie(human: Warrior, face: number): void {
  human.die = face
  removeMark(human, 'exhausted')
  if (human.lost.includes(face)) addMark(human, 'exhausted')
}

function outlook(human: Warrior, face: number): string {
  if (human.lost.includes(face)) return `line ${face}: Exhausted`
  const gift = giftOnLine(human, face)
  return lineName(human, face) + (gift ? ` with ${GIFTS[gift].name}` : '')
}

function assign(turn: GameTurn, human: Warrior, face: number): void {
  removeFrom(turn.state.actionDice, face)
  giveDie(human, face)
  turn.log(`${nameOf(human)} takes ${outlook(human, face)}.`, {
    piece: human.id,
    dice: [face],
    ...(human.lost.includes(face) ? { topic: 'rule/exhaustion' } : {}),
  })
}

function assignAll(turn: GameTurn, dice: readonly number[]): void {
  for (const [index, human] of waiting(turn.state).entries()) {
    assign(turn, human, present(dice[index], 'die'))
  }
}

const afterAssigning = step('after-assigning', (turn) => {
  const { state } = turn
  const begun = !nobodyHasADie(state)
  if (begun && distinct(state.actionDice).length === 1) assignAll(turn, [...state.actionDice])
  if (waiting(state).length > 0) {
    turn.next(assignDice())
    return
  }
  state.actionDice = []
  turn.next(endPhase())
})

function givingChoices(state: GameState): GameChoice[] {
  const party = waiting(state)
  const dice = suggestedDice(state)
  const shares = party.map((human, index) => `a ${dice[index]} for ${nameOf(human)}`)
  const suggestion: GameChoice = {
    id: 'suggested',
    label: `As suggested: ${listed(shares)}`,
    intent: rated(1),
    run: (turn) => assignAll(turn, dice),
  }
  const faces = distinct(state.actionDice)
  const singles = party.flatMap((human) =>
    faces.map(
      (face): GameChoice => ({
        id: `${human.id}-die-${face}`,
        label: `${nameOf(human)} takes ${outlook(human, face)}`,
        piece: human.id,
        variant: String(face),
        run: (turn) => assign(turn, human, face),
      }),
    ),
  )
  return [suggestion, ...singles]
}

function panicChoice(state: GameState): GameChoice {
  return {
    id: 'scramble',
    label: 'Give out the dice at random',
    final: true,
    intent: rated(1),
    run: (turn) => {
      for (const human of waiting(state)) assign(turn, human, turn.pick(state.actionDice))
    },
  }
}

function rerollChoices(state: GameState): GameChoice[] {
  const party = humans(state)
  if (state.effects.includes('rerolled') || !nobodyHasADie(state)) return []
  if (!party.some(({ kit }) => kit.includes('tactician'))) return []
  const given = suggestedDice(state)
  return distinct(state.actionDice).map((face) => ({
    id: `reroll-${face}`,
    label: `Tactician: roll a ${face} again`,
    final: true,
    intent: rated(
      party.some((human, at) => given[at] === face && human.lost.includes(face)) ? 5 : -1,
    ),
    run: (turn) => {
      const die = turn.die()
      state.effects.push('rerolled')
      removeFrom(state.actionDice, face)
      state.actionDice = [...state.actionDice, die].sort()
      turn.log(`Tactician: a ${face} is rolled again, and shows ${die}.`, {
        dice: [die],
        topic: 'skill/tactician',
      })
    },
  }))
}

const assignDice = decision('assign-dice', {
  seat: () => HUMAN_SEAT,
  ask: (state) => `Give each Human one of the Action Dice: ${state.actionDice.join(', ')}.`,
  topic: 'rule/initiative',
  lesson:
    'Each Human takes one die, and its face picks the line that gives their movement, combat dice ' +
    'and defence for this round. Keep a die away from anyone who has lost that line, or take the suggestion.',
  secret: true,
  choices: (state): GameChoice[] =>
    repeating(
      [
        ...(state.effects.includes('panic') ? [panicChoice(state)] : givingChoices(state)),
        ...rerollChoices(state),
        ...advantageChoices(state, 'assignment'),
      ],
      afterAssigning,
    ),
})
