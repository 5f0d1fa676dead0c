import { present } from '../../../engine/state.ts'
import { cardName } from '../components/cards.ts'
import { effectName, endEffects, zombieCardsInPlay } from '../effects.ts'
import type { NightTurn } from '../kit.ts'
import type { Aim, Night, Play } from '../state.ts'
import { HELPFUL, type Moment, provided, urgency } from '../uses.ts'
import { cardOf, cardToAnswer } from './playing.ts'

/** The Zombie card that is being played, or else each that remains in play. */
export function zombieCardsToCancel(state: Night, { when }: Moment): Aim[] {
  if (when === 'answer') return provided(cardToAnswer(state))
  return zombieCardsInPlay(state).map(({ id }) => ({ effect: id }))
}

export function saysCancel(state: Night, play: Play): string {
  const effect = state.effects.find(({ id }) => id === play.effect)
  return `cancel ${effect ? effectName(effect) : cardName(cardOf(present(state.playing.at(-1), 'card')))}`
}

export function cancel(
  turn: NightTurn,
  play: Play,
  fate: NonNullable<Play['cancelled']> = 'discarded',
): void {
  const { effects, playing } = turn.state
  if (play.effect) {
    endEffects(
      turn,
      effects.filter(({ id }) => id === play.effect),
    )
    return
  }
  const answered = present(playing.at(-1), 'card')
  answered.cancelled = fate
  turn.log(`${cardName(cardOf(answered))} is cancelled.`, { topic: 'rule/cancelling' })
}

export const OVERRUN_DISCARDS = 10

export function adviceToCancel(state: Night, play: Play): number {
  const effect = state.effects.find(({ id }) => id === play.effect)
  if (effect) return effect.card === 'strange' ? HELPFUL + 1 : HELPFUL
  const card = cardOf(present(state.playing.at(-1), 'card'))
  const discards = card === 'overrun' ? OVERRUN_DISCARDS : card === 'nightmare' ? 1 : -1
  return urgency(card === 'strange' || state.decks.heroes.length <= discards)
}
