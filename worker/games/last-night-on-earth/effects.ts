import { removeFrom } from '../../engine/piles.ts'
import { type CardId, cardName, cardTopic, isHeroCard } from './components/cards.ts'
import { type HeroId, heroName } from './components/heroes.ts'
import type { NightTurn } from './kit.ts'
import type { Aim, Effect, Night } from './state.ts'
import { BUILDINGS, type BuildingId } from './town/boards.ts'

function discardsFor(state: Night, card: CardId): CardId[] {
  return state.discards[isHeroCard(card) ? 'heroes' : 'zombies']
}

export function discard(state: Night, card: CardId): void {
  discardsFor(state, card).push(card)
}

export function isActive(state: Night, card: CardId): boolean {
  return state.effects.some((effect) => effect.card === card)
}

export function effectsOn(state: Night, card: CardId, hero: HeroId): Effect[] {
  return state.effects.filter((effect) => effect.card === card && effect.hero === hero)
}

export function isUnder(state: Night, card: CardId, hero: HeroId): boolean {
  return state.effects.some((effect) => effect.card === card && effect.hero === hero)
}

export function buildingsUnder(state: Night, card: CardId): BuildingId[] {
  const buildings: BuildingId[] = []
  for (const effect of state.effects) {
    if (effect.card === card && effect.building) buildings.push(effect.building)
  }
  return buildings
}

export function addEffect(state: Night, card: CardId, until: Effect['until'], aim: Aim = {}): void {
  // A card is discarded as it resolves, so one that remains in play comes back off the pile.
  if (until === 'cancelled') removeFrom(discardsFor(state, card), card)
  state.effects.push({ id: ++state.serial, card, until, ...aim })
}

/** "Lights Out (Church)" */
export function effectName({ card, hero, building }: Effect): string {
  const on = [hero && heroName(hero), building && BUILDINGS[building].name].filter(Boolean)
  return on.length > 0 ? `${cardName(card)} (${on.join(', ')})` : cardName(card)
}

export function endEffects(turn: NightTurn, effects: readonly Effect[]): void {
  for (const effect of effects) {
    removeFrom(turn.state.effects, effect)
    if (effect.until !== 'cancelled') continue
    discard(turn.state, effect.card)
    turn.log(`${effectName(effect)} leaves play.`, { topic: cardTopic(effect.card) })
  }
}

export function expire(state: Night, until: Effect['until']): void {
  state.effects = state.effects.filter((effect) => effect.until !== until)
}

export function zombieCardsInPlay(state: Night): Effect[] {
  return state.effects.filter(({ card, until }) => until === 'cancelled' && !isHeroCard(card))
}
