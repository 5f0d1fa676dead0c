import { distinct, removeFrom } from '../../../engine/piles.ts'
import { bestBy } from '../../../engine/preference.ts'
import { present, type Seat } from '../../../engine/state.ts'
import { summon } from '../damned/arrival.ts'
import { addDoom } from '../damned/board.ts'
import { ITEMS, type ItemId } from '../data/items.ts'
import { idsOf } from '../data/names.ts'
import { decision, type Option, type Play, step } from '../kit.ts'
import { room } from '../orders.ts'
import type { Hero, Underworld } from '../state.ts'
import { hasBlackCubeFor, heroOf, nameOf, sheetOf } from './sheet.ts'

const LISTED = idsOf(ITEMS)

/** An item's position in the list of treasures. */
export function listPosition(item: ItemId): number {
  return LISTED.indexOf(item)
}

/** A black weapon clings to a hero who has a black cube in its skill. */
function clingsTo(hero: Hero, item: ItemId): boolean {
  return Boolean(ITEMS[item].black) && hasBlackCubeFor(hero, item)
}

export function droppable(hero: Hero): ItemId[] {
  return distinct(hero.items).filter((item) => !clingsTo(hero, item))
}

/** The item of the same sort, which must go first. */
export function displacedBy(hero: Hero, item: ItemId): ItemId | undefined {
  const { sort } = ITEMS[item]
  return sort && hero.items.find((held) => ITEMS[held].sort === sort)
}

export function hasFreeSlot(hero: Hero): boolean {
  return hero.items.length < sheetOf(hero).itemSlots
}

/** He may have to drop something for it. */
export function canCarry(hero: Hero, item: ItemId): boolean {
  if (sheetOf(hero).cannotCarry?.includes(item)) return false
  const displaced = displacedBy(hero, item)
  return !displaced || !clingsTo(hero, displaced)
}

export function mustTake(hero: Hero, item: ItemId): boolean {
  return clingsTo(hero, item) && canCarry(hero, item)
}

export function discard(state: Underworld, item: ItemId): void {
  delete state.dents[item]
  state.discards.push(item)
}

function turnNumber({ round, players, active }: Underworld): number {
  return round * players + active
}

/** Dropping and lifting one black weapon over and over would end the game within a turn. */
export function liftable(state: Underworld, hero: Hero): ItemId[] {
  const lying = state.droppedItems.filter(
    ({ at, turn }) => at === hero.at && turn !== turnNumber(state),
  )
  return lying.map(({ id }) => id)
}

export function drop(turn: Play, hero: Hero, item: ItemId): void {
  const { state } = turn
  const lying = { id: item, at: hero.at }
  removeFrom(hero.items, item)
  state.droppedItems.push(ITEMS[item].black ? { ...lying, turn: turnNumber(state) } : lying)
  turn.log(`${nameOf(hero)} drops ${ITEMS[item].name}.`, { piece: hero.kind })
}

/** The item stays where it is until the hero has made room, so it is never nowhere. */
interface Taking {
  seat: Seat
  item: ItemId
  from: 'found' | 'tile' | 'board' | Seat
}

function release(state: Underworld, hero: Hero, { item, from }: Taking): void {
  if (from === 'found') state.found = null
  else if (from === 'board') removeFrom(state.specialsOnBoard, item)
  else if (from === 'tile') {
    const lying = state.droppedItems.find(({ id, at }) => id === item && at === hero.at)
    removeFrom(state.droppedItems, present(lying, 'dropped item'))
  } else removeFrom(heroOf(state, from).items, item)
}

export function take(turn: Play, taking: Taking): void {
  const { state } = turn
  const { item, seat } = taking
  const hero = heroOf(state, seat)
  const displaced = displacedBy(hero, item)
  if (displaced) drop(turn, hero, displaced)
  if (!hasFreeSlot(hero)) {
    turn.next(makeRoom({ seat, item }), takeItem(taking))
    return
  }
  release(state, hero, taking)
  hero.items.push(item)
  const { name, black, special } = ITEMS[item]
  turn.log(`${nameOf(hero)} takes ${name}.`, { piece: hero.kind, topic: `item/${item}` })
  if (black) addDoom(turn, 'A black weapon is lifted')
  if (special && !state.specialsEverTaken.includes(item)) {
    state.specialsEverTaken.push(item)
    turn.next(summon())
  }
}

export const takeItem = step<Taking>('take-item', take)

/** `verb` opens the label, which also warns of all that the item costs. */
export function takingOption(hero: Hero, verb: string, item: ItemId, from: Taking['from']): Option {
  const displaced = displacedBy(hero, item)
  const swap = displaced ? ` and drop ${ITEMS[displaced].name}` : ''
  const cost = ITEMS[item].black ? ' (the Damned One gains a cube)' : ''
  return {
    id: `take-${item}`,
    label: `${verb} ${ITEMS[item].name}${swap}${cost}`,
    quiet: true,
    intent: { kind: 'take', item },
    run: (turn) => take(turn, { seat: hero.seat, item, from }),
  }
}

export function firstToGo(hero: Hero, policy: string = room.default): ItemId {
  const item = bestBy(
    droppable(hero),
    (each) => (ITEMS[each].special ? 0 : 1),
    (each) => (policy === 'plainest' ? listPosition(each) : 0),
  )
  return present(item, 'item to drop')
}

const makeRoom = decision<{ seat: Seat; item: ItemId }>('make-room', {
  seat: (_, { seat }) => seat,
  ask: (_, { item }) => `There is no room for ${ITEMS[item].name}. What is dropped?`,
  topic: 'items',
  order: {
    kind: room,
    decide: (policy, { state, seat }) => `drop-${firstToGo(heroOf(state, seat), policy)}`,
  },
  choices(state, { seat }) {
    const hero = heroOf(state, seat)
    return droppable(hero).map((item) => ({
      id: `drop-${item}`,
      label: `Drop ${ITEMS[item].name}`,
      final: seat !== state.active,
      run: (turn) => drop(turn, hero, item),
    }))
  },
})
