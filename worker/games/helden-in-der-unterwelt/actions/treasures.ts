import { counted, listed } from '../../../engine/phrases.ts'
import { distinct, drawFrom, removeFrom } from '../../../engine/piles.ts'
import { present } from '../../../engine/state.ts'
import { ITEMS, type ItemId, SALE_PRICE, WIDE_DRAW } from '../data/items.ts'
import {
  canCarry,
  discard,
  drop,
  droppable,
  liftable,
  mustTake,
  takingOption,
} from '../hero/carrying.ts'
import { remedies } from '../hero/life.ts'
import { activeHero, activeSeat, nameOf } from '../hero/sheet.ts'
import { decision, type Option, type Play } from '../kit.ts'
import type { Hero, Underworld } from '../state.ts'
import { gainGold } from './rewards.ts'

export const TREASURE_DECK = 'treasures'

function drawTreasures(turn: Play, count: number): ItemId[] {
  const { state } = turn
  const drawn = drawFrom(state.treasurePile, count)
  if (drawn.length === count || state.discards.length === 0) return drawn
  state.treasurePile = turn.shuffle(TREASURE_DECK, state.discards.splice(0))
  turn.log('The used treasures are shuffled into a new pile.')
  return [...drawn, ...drawFrom(state.treasurePile, count - drawn.length)]
}

function find(turn: Play, hero: Hero, item: ItemId): void {
  const { name, gold } = ITEMS[item]
  turn.log(`${nameOf(hero)} finds ${name}.`, { piece: hero.kind, topic: `item/${item}` })
  if (gold) {
    discard(turn.state, item)
    gainGold(turn, hero, gold)
  } else {
    turn.state.found = item
    turn.next(weighTreasure())
  }
}

function drawOne(turn: Play, hero: Hero): void {
  turn.state.treasuresOwed--
  const [item] = drawTreasures(turn, 1)
  if (item) find(turn, hero, item)
  else gainGold(turn, hero, SALE_PRICE)
}

function drawWide(turn: Play, hero: Hero): void {
  const { state } = turn
  state.treasuresOwed--
  hero.gold -= WIDE_DRAW.price
  state.offer = drawTreasures(turn, WIDE_DRAW.treasures)
  const paid = `${nameOf(hero)} pays ${WIDE_DRAW.price} gold to look at`
  turn.tell(
    [hero.seat],
    `${paid} ${listed(state.offer.map((item) => ITEMS[item].name))}.`,
    `${paid} ${counted(state.offer.length, 'treasure')}.`,
  )
  turn.next(pickTreasure())
}

export function mixOfferBack(turn: Play): void {
  const { state } = turn
  if (state.offer.length === 0) return
  const pile = [...state.treasurePile, ...state.offer.splice(0)]
  state.treasurePile = turn.shuffle(TREASURE_DECK, pile)
}

const pickTreasure = decision('pick-treasure', {
  seat: activeSeat,
  ask: () => 'Pick one treasure. The others are mixed back.',
  secret: true,
  final: true,
  topic: 'treasures',
  choices: (state) =>
    distinct(state.offer).map((item) => ({
      id: `pick-${item}`,
      label: `Pick ${ITEMS[item].name}`,
      card: item,
      intent: { kind: 'keep', item },
      run(turn) {
        removeFrom(state.offer, item)
        mixOfferBack(turn)
        find(turn, activeHero(state), item)
      },
    })),
})

function partings(hero: Hero, item: ItemId): Option[] {
  const { name, black } = ITEMS[item]
  const sell: Option = {
    id: 'sell',
    label: `Take ${SALE_PRICE} gold instead`,
    intent: { kind: 'sell' },
    run(turn) {
      turn.state.found = null
      discard(turn.state, item)
      hero.gold += SALE_PRICE
      turn.log(`${nameOf(hero)} takes ${SALE_PRICE} gold in place of ${name}.`)
    },
  }
  const leave: Option = {
    id: 'leave',
    label: 'Leave it on the tile',
    run(turn) {
      turn.state.found = null
      turn.state.droppedItems.push({ id: item, at: hero.at })
      turn.log(`${nameOf(hero)} leaves ${name} lying.`, { place: hero.at })
    },
  }
  return black ? [leave] : [sell, leave]
}

const weighTreasure = decision('weigh-treasure', {
  seat: activeSeat,
  ask: (state) => `What becomes of ${ITEMS[present(state.found, 'treasure')].name}?`,
  topic: 'treasures',
  lesson:
    'Weapons raise your target in combat, and armour takes wounds for you. A treasure that you ' +
    'do not want can be turned into gold, but only now.',
  choices(state): Option[] {
    const hero = activeHero(state)
    const item = present(state.found, 'treasure')
    return [
      ...(canCarry(hero, item) ? [takingOption(hero, 'Keep', item, 'found')] : []),
      ...(mustTake(hero, item) ? [] : partings(hero, item)),
      ...remedies(hero, weighTreasure()),
    ]
  },
})

function draws(state: Underworld, hero: Hero): Option[] {
  if (state.treasuresOwed === 0) return []
  const one: Option = {
    id: 'draw',
    label: 'Draw a treasure',
    final: true,
    intent: { kind: 'draw', wide: false },
    run: (turn) => drawOne(turn, hero),
  }
  const shown = Math.min(WIDE_DRAW.treasures, state.treasurePile.length + state.discards.length)
  if (hero.gold < WIDE_DRAW.price || shown < 2) return [one]
  const wide: Option = {
    id: 'draw-three',
    label: `Pay ${WIDE_DRAW.price} gold to pick from ${shown}`,
    final: true,
    intent: { kind: 'draw', wide: true },
    run: (turn) => drawWide(turn, hero),
  }
  return [one, wide]
}

export function owesTreasureStep(state: Underworld, hero: Hero): boolean {
  if (state.treasuresOwed > 0) return true
  return !state.teleported && liftable(state, hero).some((item) => mustTake(hero, item))
}

export function treasureOptions(state: Underworld, hero: Hero): Option[] {
  if (state.teleported) return draws(state, hero)
  const pickUps = distinct(liftable(state, hero))
    .filter((item) => canCarry(hero, item))
    .map((item) => takingOption(hero, 'Pick up', item, 'tile'))
  const drops = droppable(hero).map(
    (item): Option => ({
      id: `drop-${item}`,
      label: `Drop ${ITEMS[item].name}`,
      card: item,
      intent: { kind: 'drop', item },
      run: (turn) => drop(turn, hero, item),
    }),
  )
  return [...draws(state, hero), ...pickUps, ...drops]
}
