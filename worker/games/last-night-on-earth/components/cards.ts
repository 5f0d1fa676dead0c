import { HERO_CARDS, type HeroCard, type HeroCardId } from './hero-deck.ts'
import { ZOMBIE_CARDS, type ZombieCard, type ZombieCardId } from './zombie-deck.ts'

export type CardId = HeroCardId | ZombieCardId

export const CARDS: Record<CardId, HeroCard | ZombieCard> = { ...HERO_CARDS, ...ZOMBIE_CARDS }

const HERO_CARD_IDS = new Set(Object.keys(HERO_CARDS))

export function isHeroCard(card: string): card is HeroCardId {
  return HERO_CARD_IDS.has(card)
}

export function isCard(name: string): name is CardId {
  return name in CARDS
}

export function cardName(card: CardId): string {
  return CARDS[card].name
}

export function cardTopic(card: CardId): string {
  return `card/${card}`
}

export function playsAtOnce(card: CardId): boolean {
  return CARDS[card].kind === 'Play Immediately'
}
