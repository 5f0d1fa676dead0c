import { distinct } from '../../../engine/piles.ts'
import type { Seat } from '../../../engine/state.ts'
import type { StepMaker } from '../../../engine/steps.ts'
import { announceCard, playChoices, thenAgain } from '../cards/playing.ts'
import { openWindow, windowsFor } from '../cards/windows.ts'
import { HEROES, type HeroId, heroName } from '../components/heroes.ts'
import { effectsOn, endEffects } from '../effects.ts'
import { heal } from '../fights/damage.ts'
import { fightOdds, heroDiceCount } from '../fights/dice.ts'
import { beginFight } from '../fights/fight.ts'
import {
  companionsOf,
  healthLeft,
  heroOf,
  pieceOf,
  unlike,
  usable,
  zombieName,
  zombiesAt,
} from '../figures.ts'
import { decision, merits, type NightChoice, type NightTurn, step, worth } from '../kit.ts'
import { byMerit, ORDERS } from '../orders.ts'
import { victory } from '../outcome.ts'
import { beginTurnOf } from '../round.ts'
import { rulesOf } from '../scenario.ts'
import { heroesShareTheTurn, seatsOf } from '../seats.ts'
import type { Hero, Night } from '../state.ts'
import { townOf } from '../town/town.ts'
import { zombieTurn } from '../zombies/turn.ts'
import { exchanges, pickUpDropped } from './items.ts'
import { activationOf, activeHero, moveOrSearch, rollToMove } from './movement.ts'
import { searches } from './search.ts'
import { rangedAttacks } from './shooting.ts'

function waitingHeroes(state: Night): Hero[] {
  return state.heroes.filter(
    ({ id, rooted }) => !rooted && !state.activated.includes(id) && !state.benched.includes(id),
  )
}

function takeHeart(turn: NightTurn, hero: Hero): void {
  if (companionsOf(turn.state, hero).length > 0)
    endEffects(turn, effectsOn(turn.state, 'denial', hero.id))
}

export const heroTurn = step('hero-turn', (turn) => {
  const { state } = turn
  const seats = seatsOf(state, 'heroes')
  const playing = seats.filter((seat) => state.heroes.some((hero) => hero.seat === seat))
  beginTurnOf(state, 'heroes', playing[0] ?? state.zombieSeats)
  turn.log('Hero Turn', { heading: true })
  rulesOf(state).onHeroTurn?.(turn)
  for (const hero of state.heroes) {
    if (hero.rooted) takeHeart(turn, hero)
  }
  turn.next(...state.declared.splice(0).map((play) => announceCard(play)))
  for (const seat of seats) {
    if (!playing.includes(seat)) turn.next(openWindow({ seat, moment: { when: 'between' } }))
  }
  turn.next(chooseHero())
})

function beginActivation(turn: NightTurn, hero: Hero): void {
  turn.state.activated.push(hero.id)
  takeHeart(turn, hero)
  pickUpDropped(turn, hero)
}

function activations(state: Night, hero: Hero): NightChoice[] {
  const { id } = hero
  const go: NightChoice = {
    id: `go-${id}`,
    label: `Roll for ${heroName(id)}`,
    piece: id,
    intent: { kind: 'activate', hero: id },
    run(turn) {
      beginActivation(turn, hero)
      state.opening = false
      state.activation = { hero: id, stage: 'move', die: 0, steps: 0, underWay: false, fought: [] }
      rollToMove(turn)
      turn.next(...windowsFor(state, 'zombies', { when: 'rolled', hero: id }), proceed())
    },
  }
  const rest: NightChoice = {
    id: `rest-${id}`,
    label: `${heroName(id)} rests instead, and heals a wound`,
    piece: id,
    intent: { kind: 'rest', hero: id },
    run: (turn) => heal(turn, hero, 1),
  }
  const mayRest = HEROES[id].youth && hero.wounds > 0 && zombiesAt(state, hero.at).length === 0
  const labours = [...(mayRest ? [rest] : []), ...(rulesOf(state).labours?.(state, hero) ?? [])]
  return [
    go,
    ...labours.map((labour) => ({
      ...labour,
      run(turn: NightTurn) {
        beginActivation(turn, hero)
        labour.run(turn)
        turn.next(chooseHero())
      },
    })),
  ]
}

function seatsToAct(state: Night): Seat[] {
  const seats = distinct(waitingHeroes(state).map(({ seat }) => seat))
  return seats.length > 0 ? seats.sort() : [state.actor]
}

const chooseHero: StepMaker<void> = decision<void>('choose-hero', {
  seat: seatsToAct,
  ask: (state) =>
    waitingHeroes(state).length > 0 ? 'Pick a Hero to act.' : 'Every Hero has acted. End the turn?',
  topic: 'rule/hero-turn',
  lesson:
    'Each Hero acts once a turn, in any order: tap one to roll for movement. A Hero moves or searches, may then trade and shoot, and must fight any Zombie in the same space.',
  secret: true,
  deliberate: true,
  final: true,
  choices(state, _, seat): NightChoice[] {
    const waiting = waitingHeroes(state)
    const end: NightChoice = {
      id: 'end-turn',
      label: 'End the Hero Turn',
      pass: true,
      intent: worth(0),
      run: (turn) =>
        turn.next(...(rulesOf(state).beforeHeroTurnEnds?.(state) ?? []), nurse(), endHeroTurn()),
    }
    const choices = waiting.length === 0 ? [end] : []
    for (const hero of waiting) {
      if (hero.seat === seat) choices.push(...activations(state, hero))
    }
    choices.push(...playChoices(state, seat, { when: 'between' }, thenAgain(chooseHero())))
    for (const choice of choices) {
      const { run } = choice
      choice.run = (turn) => {
        state.actor = seat
        run(turn)
      }
    }
    return choices
  },
})

function endActing(turn: NightTurn): void {
  if (turn.state.activation) turn.state.activation.stage = 'fight'
  turn.next(proceed())
}

function actions(state: Night, hero: Hero): NightChoice[] {
  const { stage, fought } = activationOf(state)
  const again = thenAgain(proceed())
  const fights = unlike(zombiesAt(state, hero.at).filter(({ id }) => !fought.includes(id))).map(
    (zombie): NightChoice => ({
      id: `fight-${pieceOf(zombie.id)}`,
      label: `${heroName(hero.id)} fights ${zombieName(zombie)}`,
      piece: hero.id,
      target: pieceOf(zombie.id),
      odds: fightOdds(state, hero, zombie),
      final: true,
      quiet: true,
      intent: worth(0),
      run(turn) {
        fought.push(zombie.id)
        turn.next(beginFight({ hero: hero.id, zombie: zombie.id }))
        endActing(turn)
      },
    }),
  )
  if (stage === 'fight') return fights
  return [
    ...searches(state, hero, true, again),
    ...rangedAttacks(state, hero, endActing),
    ...fights,
    ...exchanges(state, hero, again),
  ]
}

/** Takes an activation on to whatever comes next, and past anything that offers nothing. */
export const proceed = step('proceed', (turn) => {
  const { state } = turn
  if (state.activation) pickUpDropped(turn, activeHero(state))
  if (state.activation?.stage === 'move') return turn.next(moveOrSearch())
  if (state.activation) {
    const hero = activeHero(state)
    const canUnlock = usable(hero, 'keys') && townOf(state).buildingAt(hero.at)
    if (canUnlock || mustFight(state) || actions(state, hero).length > 0) return turn.next(act())
  }
  state.activation = null
  turn.next(chooseHero())
})

function mustFight(state: Night): boolean {
  return zombiesAt(state, activeHero(state).at).some(
    ({ id }) => !activationOf(state).fought.includes(id),
  )
}

const act = decision<void>('act', {
  seat: (state) => activeHero(state).seat,
  ask(state) {
    const name = heroName(activeHero(state).id)
    return mustFight(state)
      ? `${name} must fight each Zombie here.`
      : `Does ${name} do anything more?`
  },
  topic: 'rule/hero-turn',
  lesson:
    'After moving, a Hero may trade with others in the same space, and then make one ranged attack: tap a lit Zombie. Any Zombie left in the Hero’s own space must be fought.',
  secret: true,
  choices(state, _, seat): NightChoice[] {
    const hero = activeHero(state)
    const done: NightChoice = {
      id: 'done',
      label: `${heroName(hero.id)} is done`,
      pass: true,
      final: heroesShareTheTurn(state),
      intent: worth(0),
      run(turn) {
        state.activation = null
        turn.next(chooseHero())
      },
    }
    return [
      ...(mustFight(state) ? [] : [done]),
      ...actions(state, hero),
      ...playChoices(state, seat, { when: 'between' }, thenAgain(proceed())),
    ]
  },
})

function patientsOf(state: Night, hero: Hero): Hero[] {
  return companionsOf(state, hero).filter(({ wounds }) => wounds > 0)
}

const nurse = step('nurse', (turn) => {
  const { state } = turn
  for (const hero of state.heroes) {
    const onDuty = HEROES[hero.id].nurse && !state.benched.includes(hero.id)
    if (onDuty && patientsOf(state, hero).length > 0) turn.next(choosePatient({ hero: hero.id }))
  }
})

const choosePatient = decision<{ hero: HeroId }>('choose-patient', {
  seat: (state, { hero }) => heroOf(state, hero).seat,
  ask: (_, { hero }) => `Whom does ${heroName(hero)} nurse?`,
  topic: 'hero/becky',
  final: true,
  order: byMerit(ORDERS.volunteer),
  choices: (state, { hero }) =>
    patientsOf(state, heroOf(state, hero)).map((patient) => ({
      id: patient.id,
      label: `${heroName(hero)} nurses ${heroName(patient.id)}`,
      target: patient.id,
      intent: merits({
        healthiest: patient.rooted ? 1 : -healthLeft(patient),
        'best-armed': heroDiceCount(state, patient),
      }),
      run: (turn) => heal(turn, patient, 1),
    })),
})

const endHeroTurn = step('end-hero-turn', (turn) => {
  const reason = rulesOf(turn.state).heroesWinAsTurnEnds?.(turn.state)
  if (reason) turn.finish(victory(turn.state, 'heroes', reason))
  else turn.next(zombieTurn())
})
