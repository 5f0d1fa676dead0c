import { percent } from '../../../engine/phrases.ts'
import { sum } from '../../../engine/piles.ts'
import { bestBy } from '../../../engine/preference.ts'
import { present, type Seat } from '../../../engine/state.ts'
import { ITEMS } from '../data/items.ts'
import { SKILLS, type Skill } from '../data/skills.ts'
import { loseLife } from '../hero/life.ts'
import {
  activeHero,
  blackCubes,
  canSpareLife,
  heroOf,
  nameOf,
  sheetOf,
  totalLife,
} from '../hero/sheet.ts'
import { decision, type Option, type Play, step } from '../kit.ts'
import { defence, secondChance } from '../orders.ts'
import { chanceOf, keptSum } from '../rolls/tests.ts'
import type { Hero, Underworld } from '../state.ts'
import { claimSpoils, hasSpoils } from './spoils.ts'

export const MOST_DUEL_MODIFIER = 3

export function duelTarget(attack: number, defence: number): number {
  const lead = attack - defence
  return attack + Math.sign(lead) * Math.min(MOST_DUEL_MODIFIER, Math.ceil(Math.abs(lead) / 2))
}

function attackerChance(target: number): number {
  return chanceOf({ dice: 2, target, keep: 'lowest' })
}

interface Stance {
  skills: readonly Skill[]
  number: number
}

const PAIRS = SKILLS.map((left) => SKILLS.filter((skill) => skill !== left)).reverse()

function stancesOf(hero: Hero): Stance[] {
  const alone = SKILLS.map((skill) => [skill])
  return (sheetOf(hero).addsSecondSkill ? [...PAIRS, ...alone] : alone).map((skills) => ({
    skills,
    number: sum(skills.map((skill) => hero.skills[skill].number)),
  }))
}

function stanceWords({ skills, number }: Stance): string {
  return `${skills.join(' and ')} (${number})`
}

function canDuel(attacker: Hero, rival: Hero): boolean {
  if (rival === attacker || rival.held > 0 || rival.items.includes('mail')) return false
  return blackCubes(attacker) + blackCubes(rival) > 0
}

function attacksOn(hero: Hero, rival: Hero): Option[] {
  const guard = Math.max(...stancesOf(rival).map(({ number }) => number))
  return stancesOf(hero).map((stance) => {
    const chance = attackerChance(duelTarget(stance.number, guard))
    return {
      id: `duel-${rival.kind}-${stance.skills.join('-')}`,
      label: `Duel ${nameOf(rival)} in ${stanceWords(stance)}`,
      target: rival.kind,
      odds: `${percent(chance)} to win against the best defence (${guard})`,
      final: true,
      intent: { kind: 'duel', rival: rival.seat, chance },
      run(turn) {
        turn.state.rival = rival.seat
        turn.log(`${nameOf(hero)} attacks ${nameOf(rival)} in ${stanceWords(stance)}.`, {
          piece: hero.kind,
          target: rival.kind,
          topic: 'duels',
        })
        turn.next(defend({ attack: stance.number }), endDuel())
      },
    }
  })
}

export function duels(state: Underworld, hero: Hero): Option[] {
  const options: Option[] = []
  for (const rival of state.heroes) {
    if (rival.at === hero.at && canDuel(hero, rival)) options.push(...attacksOn(hero, rival))
  }
  return options
}

function defenderOf(state: Underworld): Hero {
  return heroOf(state, present(state.rival, 'defender'))
}

const defend = decision<{ attack: number }>('defend', {
  seat: (state) => defenderOf(state).seat,
  ask: (state, { attack }) => `${nameOf(activeHero(state))} attacks with ${attack}. Defend!`,
  final: true,
  topic: 'duels',
  order: {
    kind: defence,
    decide(policy, { choices }) {
      const sign = policy === 'highest' ? 1 : -1
      const best = bestBy(choices, ({ intent }) =>
        intent?.kind === 'defend' ? sign * intent.number : 0,
      )
      return present(best, 'defence').id
    },
  },
  choices: (state, { attack }) =>
    stancesOf(defenderOf(state)).map((stance) => {
      const target = duelTarget(attack, stance.number)
      return {
        id: `defend-${stance.skills.join('-')}`,
        label: `Defend in ${stanceWords(stance)}`,
        odds: `${percent(1 - attackerChance(target))} to win`,
        intent: { kind: 'defend', number: stance.number },
        run: (turn) => turn.next(rollDuel({ target, paid: false })),
      }
    }),
})

interface Bout {
  target: number
  /** A Gladiator has already paid for a new roll. */
  paid: boolean
}

function otherSide(state: Underworld, seat: Seat): Hero {
  return seat === state.active ? defenderOf(state) : activeHero(state)
}

function concede(turn: Play, loser: Hero): void {
  const winner = otherSide(turn.state, loser.seat)
  if (hasSpoils(turn.state, winner, loser)) {
    turn.next(claimSpoils({ winner: winner.seat, loser: loser.seat }))
  } else turn.log(`${nameOf(loser)} has nothing to lose.`)
}

const rollDuel = step<Bout>('roll-duel', (turn, bout) => {
  const { state } = turn
  const dice = turn.roll(2)
  const total = keptSum(dice, 'lowest')
  const loser = total <= bout.target ? defenderOf(state) : activeHero(state)
  const winner = otherSide(state, loser.seat)
  turn.log(
    `${nameOf(activeHero(state))} rolls ${dice.join(', ')}: ${total} against ${bout.target}. ` +
      `${nameOf(winner)} wins the duel.`,
    { dice, piece: winner.kind, target: loser.kind, topic: 'duels' },
  )
  if (sheetOf(loser).fightsAgain && canSpareLife(state, loser)) {
    turn.next(duelAgain({ ...bout, seat: loser.seat }))
  } else concede(turn, loser)
})

function chanceFor(state: Underworld, seat: Seat, target: number): number {
  return seat === state.active ? attackerChance(target) : 1 - attackerChance(target)
}

const duelAgain = decision<Bout & { seat: Seat }>('duel-again', {
  seat: (_, { seat }) => seat,
  ask: () => 'The duel is lost. Pay a life to have it rolled again?',
  final: true,
  topic: 'hero/gladiator',
  order: {
    kind: secondChance,
    decide(policy, { state, seat, data: { target, paid } }) {
      const hero = heroOf(state, seat)
      if (policy === 'never' || totalLife(state, hero) < 3) return 'yield'
      const chance = chanceFor(state, seat, target)
      if (policy === 'stubborn') return chance >= 1 - attackerChance(8) ? 'again' : 'yield'
      const guards = hero.items.some((item) => ITEMS[item].special)
      return guards && !paid && chance >= 1 - attackerChance(7) ? 'again' : 'yield'
    },
  },
  choices: (state, { seat, target }) => [
    {
      id: 'again',
      label: 'Pay a life for a new roll',
      odds: `${percent(chanceFor(state, seat, target))} to win`,
      run: (turn) =>
        turn.next(loseLife({ seat, cause: 'payment' }), rollDuel({ target, paid: true })),
    },
    {
      id: 'yield',
      label: 'Accept the defeat',
      pass: true,
      run: (turn) => concede(turn, heroOf(state, seat)),
    },
  ],
})

const endDuel = step('end-duel', (turn) => {
  turn.state.rival = null
})
