import { pathTo, type Reach, reach } from '../../../engine/geometry/paths.ts'
import { capitalised, counted } from '../../../engine/phrases.ts'
import { bestBy } from '../../../engine/preference.ts'
import { present, type Seat } from '../../../engine/state.ts'
import type { StepMaker } from '../../../engine/steps.ts'
import { playChoices, thenAgain } from '../cards/playing.ts'
import { isActive } from '../effects.ts'
import {
  allure,
  pieceOf,
  rangeToNearest,
  standingZombie,
  zombieOf,
  zombieWhere,
} from '../figures.ts'
import { decision, type Intent, type NightChoice, type NightTurn, step, worth } from '../kit.ts'
import type { Night, Zombie } from '../state.ts'
import { crowFlight, moveId, placeId, type Space } from '../town/spaces.ts'
import { townOf } from '../town/town.ts'

const PAST_BETSY = 5

function hasHero(state: Night, space: Space): boolean {
  return state.heroes.some(({ at }) => at === space)
}

/** Where a Zombie may step from a space. If it is hungry, it must. */
function stepsFrom(state: Night, space: Space): { spaces: readonly Space[]; hungry: boolean } {
  const town = townOf(state)
  const nearest = rangeToNearest(state, space, state.heroes)
  if (nearest === 0) return { spaces: [], hungry: false }
  const spaces = isActive(state, 'blocked-windows') ? town.unwalled(space) : town.adjacent(space)
  const prey = nearest === 1 ? spaces.filter((next) => hasHero(state, next)) : []
  return prey.length > 0 ? { spaces: prey, hungry: true } : { spaces, hungry: false }
}

export function canMove(state: Night, { id, at }: Zombie): boolean {
  return (
    !state.held.includes(id) &&
    !hasHero(state, at) &&
    !(state.betsy?.fresh && state.betsy.at === at)
  )
}

export function yetToMove(state: Night, seat: Seat): Zombie[] {
  return state.zombies.filter(
    (zombie) => zombie.seat === seat && !state.moved.includes(zombie.id) && canMove(state, zombie),
  )
}

/** How good a space is for a Zombie: near a Hero, and the nearer the weaker. */
function scentOf(state: Night): (space: Space) => number {
  const town = townOf(state)
  const prey = state.heroes.map((hero) => ({ at: hero.at, lure: allure(state, hero) }))
  return (space) => {
    let best = -99
    for (const { at, lure } of prey) {
      best = Math.max(best, lure - town.range(at, space) - crowFlight(at, space) / 1000)
    }
    return best
  }
}

function relocate(turn: NightTurn, zombie: Zombie, to: Space): void {
  if (turn.state.betsy?.at === zombie.at) {
    turn.state.betsy = null
    turn.log('Old Betsy is no more.', { topic: 'card/betsy' })
  }
  zombie.at = to
}

function travel(turn: NightTurn, zombie: Zombie, path: Space[]): void {
  const to = present(path.at(-1), 'destination')
  turn.log(
    `${capitalised(zombieWhere(turn.state, zombie))} moves to ${townOf(turn.state).nameOf(to)}.`,
    {
      piece: pieceOf(zombie.id),
      path: path.map(placeId),
    },
  )
  relocate(turn, zombie, to)
}

function getsAway(turn: NightTurn, zombie: Zombie): boolean {
  if (turn.state.betsy?.at !== zombie.at) return true
  const die = turn.die()
  turn.log(`A Zombie needs ${PAST_BETSY} to leave Old Betsy, and rolls ${die}.`, {
    dice: [die],
    piece: pieceOf(zombie.id),
  })
  return die >= PAST_BETSY
}

/** Where so many steps may end, as Hunger allows, and the way to each. Its own space is to stay. */
function routes(
  state: Night,
  zombie: Zombie,
  steps: number,
): { ends: Space[]; reached: Reach<Space> } {
  const reached = reach([zombie.at], (space) => stepsFrom(state, space).spaces, steps)
  const ends: Space[] = []
  for (const [space, way] of reached) {
    if (way.steps === steps || !stepsFrom(state, space).hungry) ends.push(space)
  }
  return { ends, reached }
}

function rollDistance(turn: NightTurn, zombie: Zombie, shambles: boolean): number {
  if (!getsAway(turn, zombie)) return 0
  if (!shambles && !zombie.was) return 1
  const die = turn.die()
  const steps = shambles ? die : Math.ceil(die / 2)
  turn.log(`${capitalised(zombieWhere(turn.state, zombie))} may move ${counted(steps, 'space')}.`, {
    dice: [die],
    piece: pieceOf(zombie.id),
  })
  return steps
}

export const lurch = step<{ zombie: number; shambles: boolean }>('lurch', (turn, data) => {
  const zombie = standingZombie(turn.state, data.zombie)
  if (!zombie) return
  turn.state.moved.push(zombie.id)
  const steps = rollDistance(turn, zombie, data.shambles)
  if (steps > 0) turn.next(stride({ zombie: zombie.id, steps }))
})

const stride = decision<{ zombie: number; steps: number }>('stride', {
  seat: (state) => state.actor,
  ask: (state, { zombie, steps }) =>
    `Move ${zombieWhere(state, zombieOf(state, zombie))} up to ${counted(steps, 'space')}.`,
  topic: 'rule/hunger',
  choices(state, data) {
    const zombie = zombieOf(state, data.zombie)
    const scent = scentOf(state)
    const { ends, reached } = routes(state, zombie, data.steps)
    return ends.map((to): NightChoice => {
      const intent: Intent = { kind: 'lurch', zombie: zombie.id, to, worth: scent(to) }
      if (to === zombie.at) return { id: 'stay', label: 'Stay there', pass: true, intent, run() {} }
      return {
        id: moveId(to),
        label: `To ${townOf(state).nameOf(to)}`,
        piece: pieceOf(zombie.id),
        place: placeId(to),
        intent,
        run: (turn) => travel(turn, zombie, present(pathTo(reached, to), 'path')),
      }
    })
  },
})

export function needsRoll(state: Night, zombie: Zombie): boolean {
  return zombie.was !== undefined || state.betsy?.at === zombie.at
}

/** Where "Advance the rest" would leave every Zombie, if those that need dice stayed put. */
export function afterAdvancing(state: Night, seat: Seat): Pick<Night, 'zombies' | 'moved'> {
  const scent = scentOf(state)
  const movers = yetToMove(state, seat).filter((zombie) => !needsRoll(state, zombie))
  return {
    zombies: state.zombies.map((zombie) => {
      const to = movers.includes(zombie) && bestBy(stepsFrom(state, zombie.at).spaces, scent)
      return typeof to === 'number' ? { ...zombie, at: to } : zombie
    }),
    moved: [...state.moved, ...movers.map(({ id }) => id)],
  }
}

function advance(turn: NightTurn, zombies: readonly Zombie[]): void {
  const { state } = turn
  const scent = scentOf(state)
  let moved = 0
  for (const zombie of zombies) {
    state.moved.push(zombie.id)
    const steps = rollDistance(turn, zombie, false)
    const ends =
      steps === 1
        ? stepsFrom(state, zombie.at).spaces
        : routes(state, zombie, steps).ends.filter((end) => end !== zombie.at)
    const to = bestBy(ends, scent)
    if (to === undefined) continue
    relocate(turn, zombie, to)
    moved++
  }
  if (moved > 0)
    turn.log(`${counted(moved, 'Zombie closes', 'Zombies close')} in on the Heroes.`, {
      topic: 'rule/hunger',
    })
}

function singleSteps(
  state: Night,
  zombie: Zombie,
  run: (turn: NightTurn, to: Space) => void,
  scent?: (space: Space) => number,
): NightChoice[] {
  const piece = pieceOf(zombie.id)
  const idStart = `${piece}-`
  const labelStart = `${capitalised(zombieWhere(state, zombie))} to `
  const town = townOf(state)
  return stepsFrom(state, zombie.at).spaces.map((to) => ({
    id: idStart + placeId(to),
    label: labelStart + town.nameOf(to),
    piece,
    place: placeId(to),
    intent: { kind: 'lurch', zombie: zombie.id, to, worth: scent?.(to) ?? -1 },
    run: (turn) => run(turn, to),
  }))
}

function movesOf(state: Night, zombie: Zombie): NightChoice[] {
  if (!needsRoll(state, zombie)) {
    return singleSteps(state, zombie, (turn, to) => {
      state.moved.push(zombie.id)
      travel(turn, zombie, [to])
      turn.next(march())
    })
  }
  const piece = pieceOf(zombie.id)
  return [
    {
      id: `roll-${piece}`,
      label: `Roll to move ${zombieWhere(state, zombie)}`,
      piece,
      final: true,
      quiet: true,
      run: (turn) => turn.next(lurch({ zombie: zombie.id, shambles: false }), march()),
    },
  ]
}

export const march: StepMaker<void> = decision<void>('march', {
  seat: (state) => state.actor,
  ask(state) {
    const left = yetToMove(state, state.actor).length
    return left > 0
      ? `Move your Zombies: ${left} still can.`
      : 'Your Zombies have moved. Undo to change that, or go on.'
  },
  topic: 'rule/hunger',
  lesson:
    'A Zombie moves one space, even through a wall, and one that is next to a Hero must go for that Hero. Move any that you care about, then advance the rest: you can look and undo before you go on.',
  secret: true,
  choices(state, _, seat): NightChoice[] {
    const waiting = yetToMove(state, seat)
    const hungry = waiting.filter(({ at }) => stepsFrom(state, at).hungry)
    // Those that need no dice go first, so that their advance can be taken back.
    const certain = waiting.filter((zombie) => !needsRoll(state, zombie))
    const advanceRest: NightChoice = {
      id: 'advance',
      label: certain.length > 0 ? 'Advance the rest' : 'Roll and advance the rest',
      final: certain.length === 0,
      intent: worth(1),
      run(turn) {
        advance(turn, certain.length > 0 ? certain : waiting)
        turn.next(march())
      },
    }
    const fights =
      hungry.length > 0 ||
      state.zombies.some((zombie) => zombie.seat === seat && hasHero(state, zombie.at))
    const halt: NightChoice = {
      id: 'halt',
      label: fights ? 'Finish moving, and attack' : 'Finish moving',
      pass: true,
      final: true,
      intent: worth(0),
      run: (turn) => advance(turn, hungry),
    }
    const choices = waiting.length > 0 ? [advanceRest, halt] : [halt]
    for (const zombie of waiting) choices.push(...movesOf(state, zombie))
    return choices.concat(playChoices(state, seat, { when: 'march' }, thenAgain(march())))
  },
})

interface Surge {
  left: number
  moved: number[]
}

export const surge = decision<Surge>('surge', {
  seat: (state) => state.actor,
  ask: (_, { left }) => `Relentless Advance: ${counted(left, 'more Zombie')} may take a step.`,
  topic: 'card/relentless',
  final: true,
  choices(state, { left, moved }) {
    const able = state.zombies.filter(
      (zombie) =>
        zombie.seat === state.actor && !moved.includes(zombie.id) && canMove(state, zombie),
    )
    const scent = scentOf(state)
    const choices: NightChoice[] = [
      { id: 'stop', label: 'Move no more', pass: true, intent: worth(-99), run() {} },
    ]
    for (const zombie of able) {
      const takeStep = (turn: NightTurn, to: Space): void => {
        if (getsAway(turn, zombie)) travel(turn, zombie, [to])
        if (left > 1) turn.next(surge({ left: left - 1, moved: [...moved, zombie.id] }))
      }
      choices.push(...singleSteps(state, zombie, takeStep, scent))
    }
    return choices
  },
})
