import { distinct, drawFrom, removeFrom } from '../../../engine/piles.ts'
import type { Frame } from '../../../engine/state.ts'
import { type CardId, cardName, cardTopic, isHeroCard, playsAtOnce } from '../components/cards.ts'
import { HERO_CARDS, type HeroCardId, isCarried, isWeapon } from '../components/hero-deck.ts'
import { type HeroId, heroName } from '../components/heroes.ts'
import { discard } from '../effects.ts'
import { heroOf, holds } from '../figures.ts'
import { decision, merits, type NightChoice, type NightTurn } from '../kit.ts'
import { byMerit, ORDERS } from '../orders.ts'
import { rulesOf } from '../scenario.ts'
import { handOf, seatsOf } from '../seats.ts'
import type { Hero, Night } from '../state.ts'
import { checkLoad } from './items.ts'

/** Whether a Hero card that is found stays hidden from the Zombies. */
export function goesToHand(state: Night, card: HeroCardId): boolean {
  if (isCarried(card) || playsAtOnce(card)) return false
  return HERO_CARDS[card].kind !== 'Townsfolk' || !rulesOf(state).rescuesTownsfolk
}

export function heroDiscards(state: Night): HeroCardId[] {
  return state.discards.heroes.filter(isHeroCard)
}

export function shuffleHeroDeck(turn: NightTurn): void {
  turn.state.decks.heroes = turn.shuffle('heroes', turn.state.decks.heroes)
}

/** Puts a card where it belongs, and gives the steps that it calls for. */
export function receive(turn: NightTurn, hero: Hero, card: HeroCardId): Frame[] {
  const { state } = turn
  const text = `${heroName(hero.id)} finds ${cardName(card)}.`
  const detail = { piece: hero.id, topic: cardTopic(card) }
  if (goesToHand(state, card)) {
    handOf(state, hero.seat).push(card)
    turn.tell(seatsOf(state, 'heroes'), text, `${heroName(hero.id)} finds an Event.`, detail)
    return []
  }
  turn.log(text, detail)
  if (playsAtOnce(card)) {
    discard(state, card)
    return [justWhatINeeded({ hero: hero.id })]
  }
  if (isCarried(card)) hero.items.push({ card })
  else state.rescued.push(card)
  return []
}

export function gain(turn: NightTurn, hero: Hero, cards: readonly CardId[]): void {
  if (cards.length === 0) turn.log('The Hero deck is empty.')
  for (const card of cards.filter(isHeroCard)) turn.next(...receive(turn, hero, card))
  turn.next(checkLoad({ hero: hero.id }))
}

export function drawHeroCards(turn: NightTurn, hero: Hero, count: number): void {
  gain(turn, hero, drawFrom(turn.state.decks.heroes, count))
}

export function cardWorth(state: Night, card: HeroCardId): number {
  const sought =
    rulesOf(state).searchItems.includes(card) && !state.heroes.some((hero) => holds(hero, card))
  return HERO_CARDS[card].worth + (sought ? 200 : 0)
}

const justWhatINeeded = decision<{ hero: HeroId }>('just-what-i-needed', {
  seat: (state, { hero }) => heroOf(state, hero).seat,
  ask: (_, { hero }) => `Just What I Needed: what does ${heroName(hero)} take?`,
  topic: 'card/needed',
  final: true,
  order: byMerit(ORDERS.kit),
  choices(state, data) {
    const hero = heroOf(state, data.hero)
    const discards: HeroCardId[] = heroDiscards(state).filter((card) => card !== 'needed')
    const taking = (card: HeroCardId, from: 'deck' | 'discards'): NightChoice => {
      const best = cardWorth(state, card)
      const recent = best > 100 ? best : discards.lastIndexOf(card) + (isWeapon(card) ? 100 : 0)
      return {
        id: `${from === 'deck' ? 'fetch' : 'take'}-${card}`,
        label: `Take ${cardName(card)} from the ${from}`,
        intent: merits({ recent, best }),
        run(turn) {
          removeFrom(from === 'deck' ? state.decks.heroes : state.discards.heroes, card)
          if (from === 'deck') shuffleHeroDeck(turn)
          gain(turn, hero, [card])
        },
      }
    }
    const draw: NightChoice = {
      id: 'draw',
      label: 'Draw a card',
      intent: merits({ recent: 0 }),
      run: (turn) => drawHeroCards(turn, hero, 1),
    }
    return [
      ...(discards.length === 0
        ? [draw]
        : distinct(discards).map((card) => taking(card, 'discards'))),
      ...rulesOf(state)
        .searchItems.filter((card) => state.decks.heroes.includes(card))
        .map((card) => taking(card, 'deck')),
    ]
  },
})
