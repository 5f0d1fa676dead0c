import type { LookAhead, Rated } from '../../../engine/game.ts'
import type { Frame, Seat } from '../../../engine/state.ts'
import { adviceOn } from '../cards/windows.ts'
import { isCard } from '../components/cards.ts'
import { activeHero } from '../heroes/movement.ts'
import type { Intent, NightChoice } from '../kit.ts'
import type { Night } from '../state.ts'
import type { Space } from '../town/spaces.ts'
import { townOf } from '../town/town.ts'
import { afterAdvancing, needsRoll, yetToMove } from '../zombies/movement.ts'
import { judge, judgeInHaste } from './judge.ts'

type Plan = LookAhead<Night> | null

const MOST_RIVALS = 2

/** The few choices that look better at a glance than the quick one, which comes first. */
function mostPromising(
  choices: readonly NightChoice[],
  glance: (choice: NightChoice) => number | undefined,
  margin = 0,
): string[] {
  const [usual, ...others] = choices.map((choice) => ({
    id: choice.id,
    worth: glance(choice) ?? 0,
  }))
  return others
    .filter(({ worth }) => worth > (usual?.worth ?? 1) + margin)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_RIVALS)
    .map(({ id }) => id)
}

function withHeroAt(state: Night, at: Space): Night {
  const active = activeHero(state)
  return {
    ...state,
    heroes: state.heroes.map((hero) => (hero === active ? { ...hero, at } : hero)),
  }
}

function withZombieAt(state: Night, id: number, at: Space): Night {
  return {
    ...state,
    zombies: state.zombies.map((zombie) => (zombie.id === id ? { ...zombie, at } : zombie)),
  }
}

/** One card drawn is mostly luck, so a Search is judged by the average card instead. */
function heroMove(state: Night, choices: readonly NightChoice[]): Plan {
  const quick = choices[0]?.intent
  if (quick?.kind === 'play' || (quick?.kind === 'search' && quick.finds === 'quest')) return null
  const afterSearching = judgeInHaste(state, true)
  const rivals = mostPromising(choices, ({ intent }) => {
    if (intent?.kind === 'walk') return judgeInHaste(withHeroAt(state, intent.to))
    return intent?.kind === 'search' && intent.finds === 'card' ? afterSearching : undefined
  })
  const pickUps = choices
    .slice(1)
    .filter(({ intent }) => intent?.kind === 'search' && isCard(intent.finds))
  return {
    rivals: [...rivals, ...pickUps.map(({ id }) => id)],
    worlds: 2,
    ripe: () => true,
    judge: (after) =>
      after.decks.heroes.length < state.decks.heroes.length ? afterSearching : judgeInHaste(after),
  }
}

/** Where a Zombie ends a long move, or an extra step. */
function zombieMove(state: Night, seat: Seat, choices: readonly NightChoice[]): Plan {
  const rivals = mostPromising(choices, ({ intent }) =>
    intent?.kind === 'lurch'
      ? judge(withZombieAt(state, intent.zombie, intent.to), seat)
      : undefined,
  )
  return { rivals, worlds: 1, ripe: () => true }
}

const WORTH_A_DETOUR = 0.0005
const WITHIN_SCENT = 5

/** Tries a different step for one Zombie, while the rest advance. */
function detour(state: Night, seat: Seat, choices: readonly NightChoice[]): Plan {
  const town = townOf(state)
  const advanced = { ...state, ...afterAdvancing(state, seat) }
  const rivals = mostPromising(
    choices,
    ({ id, intent }) => {
      if (id === 'advance') return judge(advanced, seat)
      if (intent?.kind !== 'lurch') return undefined
      if (!state.heroes.some(({ at }) => town.range(at, intent.to) <= WITHIN_SCENT))
        return undefined
      return judge(withZombieAt(advanced, intent.zombie, intent.to), seat)
    },
    WORTH_A_DETOUR,
  )
  return {
    rivals: rivals.slice(0, 1),
    worlds: 1,
    ripe: (after) => yetToMove(after, seat).every((zombie) => needsRoll(after, zombie)),
  }
}

/** The quick bot's card, aimed elsewhere. */
function otherAims(choices: readonly NightChoice[], most: number): string[] {
  const [quick, ...others] = choices
  return others
    .filter(({ card }) => card !== undefined && card === quick?.card)
    .slice(0, most)
    .map(({ id }) => id)
}

function waitsAt(step: string): (state: Night) => boolean {
  return ({ stack }) => stack.at(-1)?.step === step
}

/** The cards and Items that could do some good, though the quick bot would keep them. */
function helpfulPlays(state: Night, choices: readonly NightChoice[], most: number): string[] {
  return choices
    .filter(
      ({ intent }) => intent?.kind === 'play' && adviceOn(state, intent.play, intent.moment) > 0,
    )
    .slice(0, most)
    .map(({ id }) => id)
}

const WORTH_A_CARD = 0.003

/** Tries each card before the next Hero rolls. The roll itself changes nobody's chances. */
function betweenHeroes(state: Night, seat: Seat, choices: readonly NightChoice[]): Plan {
  const quick = choices[0]
  if (quick?.intent?.kind !== 'activate') return null
  return {
    rivals: helpfulPlays(state, choices, 4),
    worlds: 2,
    margin: WORTH_A_CARD,
    ripe: () => true,
    judge: (after) => judge(after.activation ? state : after, seat),
  }
}

function restOfFight(state: Night, choices: readonly NightChoice[]): Plan {
  const { hero, zombie } = state.fight ?? {}
  return {
    rivals: helpfulPlays(state, choices, 3),
    worlds: 10,
    ripe: (after) => after.fight?.hero !== hero || after.fight?.zombie !== zombie,
  }
}

/**
 * The judge already counts the next fights at their expected values, so nearly every choice is
 * judged as soon as it is made. Only the dice of a Shamble or of a fight under way are sampled.
 */
export function lookAhead(
  state: Night,
  seat: Seat,
  rated: readonly Rated<Night, Intent>[],
  { step }: Frame,
): Plan {
  const choices = rated.map(({ choice }) => choice)
  switch (step) {
    case 'move-or-search':
      return heroMove(state, choices)
    case 'choose-hero':
      return betweenHeroes(state, seat, choices)
    case 'stride':
    case 'surge':
      return zombieMove(state, seat, choices)
    case 'march':
      if (choices[0]?.id === 'advance') return detour(state, seat, choices)
      return { rivals: otherAims(choices, 3), worlds: 5, ripe: waitsAt(step) }
    case 'discard-and-draw':
    case 'play-start-cards':
    case 'play-drawn':
      return { rivals: otherAims(choices, 6), worlds: 1, ripe: () => true }
    case 'shed-item':
    case 'just-what-i-needed':
      return { rivals: choices.slice(1).map(({ id }) => id), worlds: 1, ripe: () => true }
    case 'heroes-fight':
    case 'zombies-fight':
      return choices[0]?.pass ? restOfFight(state, choices) : null
    default:
      return null
  }
}
