import type { Instinct } from '../../../engine/game.ts'
import { adviceOn } from '../cards/windows.ts'
import { HERO_CARDS, isArtifact, isWeapon } from '../components/hero-deck.ts'
import { heroOf, holdsAny, rangeToNearest } from '../figures.ts'
import { hasRoomFor } from '../heroes/items.ts'
import type { Intent } from '../kit.ts'
import type { Night } from '../state.ts'
import { CALLED_FOR } from '../uses.ts'
import { judge } from './judge.ts'
import { lookAhead } from './look-ahead.ts'
import { type Outlook, outlookOf } from './outlook.ts'

const NEVER = -1000

/** A gift is only ever made one way, so that two Heroes never pass an Item to and fro. */
function rateGift(state: Night, { card, from, to }: Extract<Intent, { kind: 'give' }>): number {
  const giver = heroOf(state, from)
  const taker = heroOf(state, to)
  if (!hasRoomFor(taker, card) || giver.rooted) return NEVER
  if (isArtifact(card)) return taker.rooted ? 30 : NEVER
  const { kind, trait } = HERO_CARDS[card]
  if (taker.rooted) return kind === 'Hand Weapon' || card === 'first-aid' ? 5 : NEVER
  const spare = giver.items.filter((item) => isWeapon(item.card)).length > 1
  const unarmed = !holdsAny(taker, (item) => item.kind.endsWith('Weapon'))
  return isWeapon(card) && spare && unarmed && !(trait === 'Gun' && to === 'joseph') ? 5 : NEVER
}

function rateIntent(state: Night, intent: Intent | undefined, outlook: () => Outlook): number {
  switch (intent?.kind) {
    case 'plain':
    case 'lurch':
      return intent.worth
    case 'play': {
      const advice = adviceOn(state, intent.play, intent.moment)
      if (advice >= CALLED_FOR) return 100 + advice
      // The Circle is renewed every turn, so its lesser uses are worth more than ending the turn.
      return intent.play.use === 'circle-to' && advice > 0 && !state.activation
        ? advice / 10
        : NEVER
    }
    case 'activate':
      return 2 - rangeToNearest(state, heroOf(state, intent.hero).at, state.zombies) / 100
    case 'rest': {
      const hero = heroOf(state, intent.hero)
      return rangeToNearest(state, hero.at, state.zombies) > 1 ? 3 : NEVER
    }
    case 'walk':
      return outlook().standing(intent.to)
    case 'search':
      return outlook().searching(intent.finds)
    case 'give':
      return rateGift(state, intent)
    default:
      return NEVER
  }
}

export const instinct: Instinct<Night, Intent> = {
  rate(state, _, choices) {
    let outlook: Outlook | undefined
    const lookAround = (): Outlook => {
      outlook ??= outlookOf(state)
      return outlook
    }
    return choices.map(({ intent }) => rateIntent(state, intent, lookAround))
  },
  judge,
  lookAhead,
}
