import { distinct, removeFrom } from '../../../engine/piles.ts'
import { present } from '../../../engine/state.ts'
import { playChoices, thenAgain } from '../cards/playing.ts'
import { cardName, cardTopic } from '../components/cards.ts'
import { HERO_CARDS, type HeroCardId, isArtifact, isWeapon } from '../components/hero-deck.ts'
import { HEROES, type HeroId, heroName } from '../components/heroes.ts'
import { discard, effectsOn, endEffects } from '../effects.ts'
import {
  companionsOf,
  hasKeyword,
  healthLeft,
  heroOf,
  holds,
  livingHero,
  usable,
} from '../figures.ts'
import { decision, merits, type NightChoice, type NightTurn, step } from '../kit.ts'
import { byMerit, ORDERS } from '../orders.ts'
import { rulesOf } from '../scenario.ts'
import type { Hero, Item, Night } from '../state.ts'

export const CARRIES = { items: 4, weapons: 2 }

function takesWeaponSlot(card: HeroCardId): boolean {
  return isWeapon(card) && !HERO_CARDS[card].outsideWeaponLimit
}

function cardsOn(hero: Hero): HeroCardId[] {
  return hero.items.map(({ card }) => card)
}

/** The cards of which one must go, if the Hero had these. */
function surplus(hero: Hero, cards: HeroCardId[]): HeroCardId[] {
  const limit = HEROES[hero.id].carries ?? CARRIES
  const weapons = cards.filter(takesWeaponSlot)
  if (weapons.length > limit.weapons) return weapons
  const items = cards.filter((card) => !isArtifact(card))
  return items.length > limit.items ? items : []
}

export function hasRoomFor(hero: Hero, card: HeroCardId): boolean {
  return surplus(hero, [...cardsOn(hero), card]).length === 0
}

/** Of two copies, the one that has been used this turn goes first. */
function takeItem(hero: Hero, card: HeroCardId): Item {
  const copies = hero.items.filter((item) => item.card === card)
  const item = present(copies.find(({ usedBy }) => usedBy === hero.id) ?? copies[0], card)
  removeFrom(hero.items, item)
  return item
}

export function discardItem(state: Night, hero: Hero, card: HeroCardId): void {
  discard(state, takeItem(hero, card).card)
}

export function pickUpDropped(turn: NightTurn, hero: Hero): void {
  for (const dropped of turn.state.dropped.filter(({ at }) => at === hero.at)) {
    const { card } = dropped
    removeFrom(turn.state.dropped, dropped)
    hero.items.push({ card })
    turn.log(`${heroName(hero.id)} picks up the ${cardName(card)}.`, {
      piece: hero.id,
      topic: cardTopic(card),
    })
  }
}

function partnersOf(state: Night, hero: Hero): Hero[] {
  const barred = ({ id }: Hero): boolean =>
    state.effects.some((effect) => effect.card === 'distrust' && (effect.hero ?? id) === id)
  return barred(hero) ? [] : companionsOf(state, hero).filter((other) => !barred(other))
}

function handOver(
  giver: Hero,
  taker: Hero,
  card: HeroCardId,
  afterwards: (turn: NightTurn) => void,
  final = true,
): NightChoice {
  return {
    id: `give-${card}-${giver.id}-${taker.id}`,
    label: `${heroName(giver.id)} gives the ${cardName(card)} to ${heroName(taker.id)}`,
    card: `${giver.id}-${card}`,
    target: taker.id,
    final,
    intent: { kind: 'give', card, from: giver.id, to: taker.id },
    run(turn) {
      const { state } = turn
      taker.items.push(takeItem(giver, card))
      turn.log(`${heroName(giver.id)} gives the ${cardName(card)} to ${heroName(taker.id)}.`, {
        piece: giver.id,
        target: taker.id,
      })
      if (!hasKeyword(state, giver, 'Holy')) {
        endEffects(
          turn,
          effectsOn(state, 'faith', giver.id).filter(({ until }) => until === 'cancelled'),
        )
      }
      turn.next(checkLoad({ hero: taker.id }))
      afterwards(turn)
    },
  }
}

export function exchanges(
  state: Night,
  hero: Hero,
  afterwards: (turn: NightTurn) => void,
): NightChoice[] {
  const gifts = (giver: Hero, taker: Hero): NightChoice[] =>
    distinct(cardsOn(giver))
      .filter((card) => card !== 'amulet' || healthLeft(giver) > 1)
      .map((card) => handOver(giver, taker, card, afterwards, !hasRoomFor(taker, card)))
  return partnersOf(state, hero).flatMap((other) => [...gifts(hero, other), ...gifts(other, hero)])
}

export const checkLoad = step<{ hero: HeroId }>('check-load', (turn, data) => {
  const hero = livingHero(turn.state, data.hero)
  if (hero && surplus(hero, cardsOn(hero)).length > 0) turn.next(shedItem(data))
})

const shedItem = decision<{ hero: HeroId }>('shed-item', {
  seat: (state, { hero }) => heroOf(state, hero).seat,
  ask: (_, { hero }) => `${heroName(hero)} is carrying too much. What goes?`,
  topic: 'rule/carrying',
  final: true,
  deliberate: true,
  order: byMerit(ORDERS.kit),
  choices(state, data, seat) {
    const hero = heroOf(state, data.hero)
    const spare = surplus(hero, cardsOn(hero))
    const again = thenAgain(checkLoad(data))
    const drops = distinct(spare).map(
      (card): NightChoice => ({
        id: `drop-${card}`,
        label: `${heroName(hero.id)} discards the ${cardName(card)}`,
        card: `${hero.id}-${card}`,
        intent: merits({
          recent: rulesOf(state).searchItems.includes(card) ? -1 : spare.lastIndexOf(card),
          best: rulesOf(state).searchItems.includes(card) ? -50 : -HERO_CARDS[card].worth,
        }),
        run(turn) {
          discardItem(state, hero, card)
          again(turn)
        },
      }),
    )
    const gifts = partnersOf(state, hero).flatMap((other) =>
      distinct(spare)
        .filter((card) => hasRoomFor(other, card))
        .map((card) => handOver(hero, other, card, again)),
    )
    return [
      ...drops,
      ...gifts,
      ...playChoices(state, seat, { when: 'overloaded', hero: hero.id }, again),
    ]
  },
})

interface Loss {
  hero: HeroId
  item: HeroCardId
}

function spareFor(hero: Hero, item: HeroCardId): HeroCardId | undefined {
  const spare = item === 'chainsaw' ? 'gasoline' : 'ammo'
  return usable(hero, spare)?.card
}

function giveUp(turn: NightTurn, hero: Hero, card: HeroCardId): void {
  discardItem(turn.state, hero, card)
  turn.log(`${heroName(hero.id)} discards the ${cardName(card)}.`, {
    piece: hero.id,
    topic: cardTopic(card),
  })
}

/** A Gun or the Chainsaw is to be discarded, unless Ammo or Gasoline goes in its place. */
export const loseWeapon = step<Loss>('lose-weapon', (turn, loss) => {
  const hero = livingHero(turn.state, loss.hero)
  if (!hero || !holds(hero, loss.item)) return
  if (spareFor(hero, loss.item)) turn.next(saveWeapon(loss))
  else giveUp(turn, hero, loss.item)
})

const saveWeapon = decision<Loss>('save-weapon', {
  seat: (state, { hero }) => heroOf(state, hero).seat,
  ask: (_, { hero, item }) =>
    `${heroName(hero)} is about to lose the ${cardName(item)}. What is discarded?`,
  topic: 'rule/carrying',
  final: true,
  order: byMerit(ORDERS.kit),
  choices(state, loss) {
    const hero = heroOf(state, loss.hero)
    return [present(spareFor(hero, loss.item), 'spare'), loss.item].map((card) => ({
      id: `drop-${card}`,
      label: `Discard the ${cardName(card)}`,
      card: `${hero.id}-${card}`,
      intent: merits({
        recent: Number(card !== loss.item),
        best: card === 'gasoline' ? -1 : Number(card === 'ammo'),
      }),
      run: (turn) => giveUp(turn, hero, card),
    }))
  },
})
