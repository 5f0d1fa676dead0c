import { chanceToPrevail, worthyWeapon } from '../damned/finale.ts'
import { activeHero, heroAt, heroOf, newHero, totalLife } from '../hero/sheet.ts'
import { rulesOf } from '../scenarios/index.ts'
import type { Finale, Underworld } from '../state.ts'
import { chanceAlone, lifeWithRemedies } from './judge-solitaire.ts'
import { chanceAmongRivals } from './judge-standard.ts'

function judgeBetweenFights(state: Underworld, seat: number): number {
  return (state.players === 1 ? chanceAlone : chanceAmongRivals)(state, heroOf(state, seat))
}

/** The last fight is weighed by its odds. If it is lost, the challenger is taken to start afresh. */
function judgeFinale(state: Underworld, { lives }: Finale, seat: number): number {
  const challenger = activeHero(state)
  const weapon = worthyWeapon(challenger)
  const life = (rulesOf(state).healsInLastFight ? lifeWithRemedies : totalLife)(state, challenger)
  const slays = weapon ? chanceToPrevail(state, challenger, weapon, life, lives) : 0
  const heroes = state.heroes.map((hero) =>
    hero === challenger ? newHero(hero.seat, hero.kind) : hero,
  )
  const afterDeath = judgeBetweenFights({ ...state, heroes }, seat)
  return (seat === challenger.seat ? slays : 0) + (1 - slays) * afterDeath
}

/** The seat's chance to win. It is calibrated for the start of a turn. */
export function judge(state: Underworld, seat: number): number {
  if (!heroAt(state, seat)) return state.gone.includes(seat) ? 0 : 1 / state.players
  return state.finale ? judgeFinale(state, state.finale, seat) : judgeBetweenFights(state, seat)
}
