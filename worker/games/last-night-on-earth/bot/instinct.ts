import type { Instinct } from '../../../engine/game.ts'
import { sum } from '../../../engine/piles.ts'
import { adviceOn } from '../cards/windows.ts'
import { HERO_CARDS, isArtifact, isWeapon } from '../components/hero-deck.ts'
import { healthLeft, heroOf, holdsAny, inPeril, rangeToNearest } from '../figures.ts'
import { hasRoomFor } from '../heroes/items.ts'
import type { Intent } from '../kit.ts'
import { rulesOf } from '../scenario.ts'
import { sideOf } from '../seats.ts'
import type { Night } from '../state.ts'
import { CALLED_FOR } from '../uses.ts'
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

function heroProspects(state: Night): number {
  const rules = rulesOf(state)
  const frailty = sum(
    state.heroes.map(
      (hero) => (hero.wounds / (hero.wounds + healthLeft(hero))) * (hero.rooted ? 3 : 1),
    ),
  )
  const exposed = state.heroes.filter(
    (hero) => inPeril(state, hero) && rangeToNearest(state, hero.at, state.zombies) <= 1,
  )
  const losses = (state.dead.length + 0.4 * frailty + 0.2 * exposed.length) / rules.deaths
  const arms = sum(
    state.heroes.map(({ items }) => items.filter(({ card }) => isWeapon(card)).length),
  )
  const lead =
    4 * rules.headway(state) -
    3 * losses -
    (2.5 * state.round) / rules.rounds +
    0.08 * arms -
    0.02 * state.zombies.length
  return 1 / (1 + Math.exp(-lead))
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
  judge: (state, seat) =>
    sideOf(state, seat) === 'heroes' ? heroProspects(state) : 1 - heroProspects(state),
}
