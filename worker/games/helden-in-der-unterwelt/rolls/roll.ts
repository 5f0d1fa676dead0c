import { percent } from '../../../engine/phrases.ts'
import type { Frame } from '../../../engine/state.ts'
import { loseLife } from '../hero/life.ts'
import { activeHero, activeSeat, canSpareLife, nameOf, sheetOf } from '../hero/sheet.ts'
import { decision, step } from '../kit.ts'
import { chanceOf, keptSum, oddsOf, skillsNamed, type Test } from './tests.ts'

export interface Roll {
  test: Test
  /** "the Fury" */
  against: string
  topic: string
  combat: boolean
  passed: Frame[]
  failed: Frame[]
}

export const roll = step<Roll>('roll', (turn, data) => {
  const { test, against, topic, combat } = data
  const hero = activeHero(turn.state)
  const dice = turn.roll(test.dice)
  const total = keptSum(dice, test.keep)
  const passed = total <= test.target
  const kept = test.dice > 2 ? `the ${test.keep} two make ${total}` : `that makes ${total}`
  const [success, failure] = combat ? ['Victory', 'Defeat'] : ['Passed', 'Failed']
  turn.log(
    `${nameOf(hero)} ${combat ? 'fights' : 'faces'} ${against} in ${skillsNamed(test)}: ` +
      `${dice.join(', ')}; ${kept} against ${test.target}. ${passed ? success : failure}.`,
    { dice, piece: hero.kind, place: hero.at, topic },
  )
  const wantedToWin = combat && test.keep === 'lowest'
  if (passed) turn.next(...data.passed)
  else if (wantedToWin && sheetOf(hero).fightsAgain && canSpareLife(turn.state, hero)) {
    turn.next(fightAgain(data))
  } else turn.next(...data.failed)
})

export const fightAgain = decision<Roll>('fight-again', {
  seat: activeSeat,
  ask: (_, { against, test }) =>
    `Pay a life to fight ${against} again, with a chance of ${percent(chanceOf(test))}?`,
  topic: 'hero/gladiator',
  choices: (state, data) => [
    {
      id: 'again',
      label: 'Pay a life and roll again',
      odds: oddsOf(data.test),
      final: true,
      intent: { kind: 'again' },
      run: (turn) => turn.next(loseLife({ seat: state.active, cause: 'payment' }), roll(data)),
    },
    {
      id: 'yield',
      label: 'Accept the defeat',
      pass: true,
      run: (turn) => turn.next(...data.failed),
    },
  ],
})
