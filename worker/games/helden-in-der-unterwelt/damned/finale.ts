import { counted, percent } from '../../../engine/phrases.ts'
import { present } from '../../../engine/state.ts'
import { ITEMS, type ItemId } from '../data/items.ts'
import { SKILLS, type Skill } from '../data/skills.ts'
import { loseLife, remedies } from '../hero/life.ts'
import {
  activeHero,
  activeSeat,
  hasBlackCubeFor,
  nameOf,
  specialWeaponOf,
  totalLife,
} from '../hero/sheet.ts'
import { decision, type Option, type Play, step } from '../kit.ts'
import { roll } from '../rolls/roll.ts'
import {
  chanceOf,
  earnestTest,
  isSameRoll,
  oddsOf,
  skillsNamed,
  type Test,
  thrownTest,
} from '../rolls/tests.ts'
import { rulesOf } from '../scenarios/index.ts'
import type { Finale, Hero, Underworld } from '../state.ts'

/** A house value. */
export const DAMNED_MODIFIER = -4

/** The special weapon with which he may face the Damned One. */
export function worthyWeapon(hero: Hero): ItemId | undefined {
  const weapon = specialWeaponOf(hero)
  return weapon && !hasBlackCubeFor(hero, weapon) ? weapon : undefined
}

function livesOfTheDamned(state: Underworld): number {
  return Math.max(1, state.doom)
}

/** Null for a skill with a black cube, which loses without a roll. */
function blow(hero: Hero, weapon: ItemId, skill: Skill): Test | null {
  const clean = SKILLS.filter((each) => hero.skills[each].black === 0)
  if (!clean.includes(skill)) return null
  const { skills, bonus = 0 } = ITEMS[weapon]
  const modifier = DAMNED_MODIFIER + (skills?.includes(skill) ? bonus : 0)
  return earnestTest(hero, skill, modifier, clean)
}

/** The chance to hit in each of the first three rounds, which then repeat. He takes his best skill. */
export function hitChances(state: Underworld, hero: Hero, weapon: ItemId): number[] {
  const { skillsToStrike } = rulesOf(state)
  const chanceIn = (skill: Skill): number => {
    const test = blow(hero, weapon, skill)
    return test ? chanceOf(test) : 0
  }
  const chances = { melee: chanceIn('melee'), ranged: chanceIn('ranged'), magic: chanceIn('magic') }
  const struck: Skill[] = []
  while (struck.length < SKILLS.length) {
    const open = skillsToStrike(weapon, struck)
    struck.push(open.reduce((best, each) => (chances[each] > chances[best] ? each : best)))
  }
  return struck.map((skill) => chances[skill])
}

/** The chance that he takes the Damned One's `lives` before he has lost his own `life`. */
function chanceToOutlast(chances: readonly number[], life: number, lives: number): number {
  // By hits landed: the chance that the fight has come to that, and still goes on.
  const going = [1]
  while (going.length < lives) going.push(0)
  let won = 0
  for (let round = 0; round < lives + life - 1; round++) {
    const hit = chances[round % chances.length] ?? 0
    won += (going[lives - 1] ?? 0) * hit
    for (let hits = lives - 1; hits >= 0; hits--) {
      const missed = round + 1 - hits < life ? (going[hits] ?? 0) * (1 - hit) : 0
      going[hits] = missed + (hits > 0 ? (going[hits - 1] ?? 0) * hit : 0)
    }
  }
  return won
}

/** The chance to win a whole fight with that much life. */
export function chanceToPrevail(
  state: Underworld,
  hero: Hero,
  weapon: ItemId,
  life: number,
  lives = livesOfTheDamned(state),
): number {
  return chanceToOutlast(hitChances(state, hero, weapon), life, lives)
}

export function challenges(state: Underworld, hero: Hero): Option[] {
  const weapon = worthyWeapon(hero)
  if (hero.at !== 'chaos' || state.arrivedIn === null || !weapon) return []
  const lives = livesOfTheDamned(state)
  const chance = chanceToPrevail(state, hero, weapon, totalLife(state, hero))
  return [
    {
      id: 'challenge',
      label: 'Fight the Damned One to the death',
      odds: `${percent(chance)} to win on your present life: he has ${counted(lives, 'life', 'lives')}`,
      intent: { kind: 'challenge' },
      run(turn) {
        state.finale = { lives, struck: [] }
        turn.log(`${nameOf(hero)} raises ${ITEMS[weapon].name} against the Damned One.`, {
          piece: hero.kind,
          place: 'chaos',
          topic: 'last-fight',
        })
        turn.next(strike())
      },
    },
  ]
}

function finaleOf(state: Underworld): Finale {
  return present(state.finale, 'fight with the Damned One')
}

const woundTheDamned = step('wound-the-damned', (turn) => {
  const { state } = turn
  const finale = finaleOf(state)
  finale.lives--
  turn.log(`The Damned One has ${counted(finale.lives, 'life', 'lives')} left.`, { place: 'chaos' })
  if (finale.lives > 0) turn.next(strike())
  else turn.finish(rulesOf(state).victory(state, activeHero(state)))
})

function attempt(turn: Play, test: Test): void {
  const { state } = turn
  finaleOf(state).struck.push(test.skill)
  turn.next(
    roll({
      test,
      against: 'the Damned One',
      topic: 'last-fight',
      combat: true,
      passed: [woundTheDamned()],
      failed: [loseLife({ seat: state.active, cause: 'blow' }), strike()],
    }),
  )
}

function strikeOption(id: string, label: string, test: Test): Option {
  return {
    id,
    label,
    odds: oddsOf(test),
    final: true,
    quiet: true,
    intent: { kind: 'strike', test },
    run: (turn) => attempt(turn, test),
  }
}

function hopelessRound(hero: Hero, skill: Skill): Option {
  return {
    id: `suffer-${skill}`,
    label: `Lose the round in ${skill}, which holds a black cube`,
    run(turn) {
      finaleOf(turn.state).struck.push(skill)
      turn.log(`${nameOf(hero)}'s ${skill} is tainted, and the round is lost.`)
      turn.next(loseLife({ seat: hero.seat, cause: 'blow' }), strike())
    },
  }
}

const strike = decision('strike', {
  seat: activeSeat,
  ask: (state) =>
    `The Damned One has ${counted(finaleOf(state).lives, 'life', 'lives')} left, and you have ` +
    `${totalLife(state, activeHero(state))}.`,
  deliberate: true,
  topic: 'last-fight',
  lesson:
    'Each roll that passes costs him a life, and each that fails costs you one. There is no ' +
    'retreat.',
  choices(state): Option[] {
    const hero = activeHero(state)
    const rules = rulesOf(state)
    const weapon = present(specialWeaponOf(hero), 'special weapon')
    const blows = rules.skillsToStrike(weapon, finaleOf(state).struck).flatMap((skill) => {
      const test = blow(hero, weapon, skill)
      if (!test) return [hopelessRound(hero, skill)]
      const thrown = thrownTest(hero, skill, DAMNED_MODIFIER)
      return [
        strikeOption(`strike-${skill}`, `Strike in ${skillsNamed(test)}`, test),
        ...(isSameRoll(test, thrown)
          ? []
          : [strikeOption(`fail-${skill}`, `Try to lose in ${skill}`, thrown)]),
      ]
    })
    return rules.healsInLastFight ? [...blows, ...remedies(hero, strike())] : blows
  },
})
