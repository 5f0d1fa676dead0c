import type { Rated } from '../../../engine/game.ts'
import { suggestedDice } from '../phases/suggestion.ts'
import type { GameState } from '../state.ts'
import type { Intent } from '../steps.ts'
import { humans } from '../warriors/roster.ts'

type Option = Rated<GameState, Intent>

/** It is the same for choices that differ only in which troglodyte acts, or in the dice spent. */
function gistOf({ choice }: Option): string {
  const { intent } = choice
  if (intent?.type === 'square') return `${intent.square} ${intent.dice.length}`
  if (intent && 'warrior' in intent && intent.warrior?.kind === 'trog') {
    return `${intent.warrior.tile} ${choice.place ?? choice.target ?? choice.id}`
  }
  return choice.id
}

function firstOfEach(options: readonly Option[], keyOf: (option: Option) => unknown): Option[] {
  const keys = options.map(keyOf)
  return options.filter((_, index) => keys.indexOf(keys[index]) === index)
}

/** Each die that a Human could use, other than the suggested one. */
function otherDice(state: GameState, others: readonly Option[]): Option[] {
  const dice = suggestedDice(state)
  const waiting = humans(state).filter(({ die }) => die === 0)
  return others.filter(({ choice }) =>
    waiting.some(({ id, lost }, index) => {
      const face = Number(choice.variant)
      return id === choice.piece && face !== dice[index] && !lost.includes(face)
    }),
  )
}

/** What else the same warrior could do, or who else could go first. The rest get their own turn. */
function otherDeeds(state: GameState, quick: Option, others: readonly Option[]): Option[] {
  const { piece } = quick.choice
  const human = state.phase === 'human-action'
  const own = others.filter(({ choice }) => choice.piece === piece)
  const comrades = firstOfEach(
    others.filter(({ choice, rating }) => choice.piece !== piece && rating > 0),
    ({ choice }) => choice.piece,
  )
  const starting = human && state.activation?.warrior !== piece
  const stop = comrades.length === 0 ? others.filter(({ choice }) => choice.pass) : []
  return [...own.slice(0, human ? 5 : 3), ...comrades.slice(0, starting ? 3 : 1), ...stop]
}

function rivalOptions(state: GameState, quick: Option, others: readonly Option[]): Option[] {
  const { id, intent, pass } = quick.choice
  if (id === 'suggested') return otherDice(state, others)
  if (intent && 'warrior' in intent && intent.warrior) return otherDeeds(state, quick, others)
  if (pass) return others.slice(0, state.phase === 'threat' ? 3 : 7)
  const active = others.filter(({ choice }) => !choice.pass)
  if (intent?.type === 'square' || intent?.type === 'hound-die') return active.slice(0, 5)
  return [...active.slice(0, 2), ...others.filter(({ choice }) => choice.pass)]
}

/** A scenario's own deed, such as lifting a vase. Its guide knows its worth better than the judge. */
function isErrand({ choice: { intent } }: Option): boolean {
  return intent?.type === 'rated' && intent.warrior !== undefined
}

/** The ids of the choices that are worth trying against the quick one, which comes first. */
export function rivalsOf(state: GameState, rated: readonly Option[]): string[] {
  const [quick, ...others] = firstOfEach(rated, gistOf)
  if (!quick || isErrand(quick)) return []
  const sensible = others.filter((option) => !isErrand(option) || option.rating > 0)
  return rivalOptions(state, quick, sensible).map(({ choice }) => choice.id)
}
