import type { Random } from '../../../engine/luck.ts'
import { drawFrom, removeFrom } from '../../../engine/piles.ts'
import { redealPiles } from '../../../engine/redeal.ts'
import { present } from '../../../engine/state.ts'
import type { QuestTurn } from '../kit.ts'
import type { Pile, Quest } from '../state.ts'
import { DUNGEON_CARD_IDS, DUNGEON_CARDS, type DungeonCard, isObjective } from './shapes.ts'

const HALF_DECK = 6
const NEW_ROOMS: DungeonCard[] = ['dead-end', 'into-the-dark']

function bringToTop(cards: DungeonCard[], wanted: (card: DungeonCard) => boolean): void {
  const index = cards.findIndex(wanted)
  const first = present(cards[0], 'card')
  cards[0] = present(cards[index], 'card')
  cards[index] = first
}

/** A junction or the stair's shuffle could lead the party past a new room, so they come after. */
function withNewRoomsOnTheWay(cards: DungeonCard[]): DungeonCard[] {
  const diverts = (card: DungeonCard): boolean => card === 't-junction' || NEW_ROOMS.includes(card)
  bringToTop(cards, (card) => !diverts(card))
  const waiting = [...NEW_ROOMS]
  return cards.map((card) => (diverts(card) ? (waiting.shift() ?? 't-junction') : card))
}

/** Thirteen cards, with the objective among the last seven. The others become the spare cards. */
export function dealDungeon(turn: QuestTurn, objective: DungeonCard, newRooms: boolean): Pile {
  const sure = newRooms ? NEW_ROOMS : []
  const pack = turn.shuffle(
    'dungeon',
    DUNGEON_CARD_IDS.filter((id) => !isObjective(id) && !sure.includes(id)).flatMap((id) =>
      Array<DungeonCard>(DUNGEON_CARDS[id].copies).fill(id),
    ),
  )
  const bottom = turn.shuffle('dungeon', [objective, ...drawFrom(pack, HALF_DECK)])
  const top = turn.shuffle('dungeon', [...sure, ...drawFrom(pack, HALF_DECK - sure.length)])
  const cards = [...(newRooms ? withNewRoomsOnTheWay(top) : top), ...bottom]
  bringToTop(cards, (card) => !NEW_ROOMS.includes(card))
  turn.state.spare = pack
  return { cards, suspects: bottom.length }
}

/** Deals from the bottom, left then right, so that each half keeps its order. */
export function splitPile({ cards, suspects }: Pile): [Pile, Pile] {
  const half = (side: number): DungeonCard[] =>
    cards.filter((_, index) => (cards.length - 1 - index) % 2 === side)
  return [
    { cards: half(0), suspects: Math.ceil(suspects / 2) },
    { cards: half(1), suspects: Math.floor(suspects / 2) },
  ]
}

export function pilesOf({ sections, depths }: Quest): Pile[] {
  const piles: Pile[] = []
  for (const { exits } of sections) for (const exit of exits) piles.push(exit)
  if (depths) piles.push(depths)
  return piles
}

/** The objective goes to one of the places where the players could expect it. */
export function redealDungeon(state: Quest, objective: DungeonCard, random: Random): void {
  const piles = pilesOf(state)
  const holder = piles.find(({ cards }) => cards.includes(objective))
  if (!holder) {
    redealPiles([state.spare, ...piles.map(({ cards }) => cards)], random)
    return
  }
  const places = piles.flatMap(({ cards, suspects }) =>
    Array.from({ length: suspects }, (_, up) => ({ cards, index: cards.length - 1 - up })),
  )
  const place = present(places[random(places.length)], 'place for the objective')
  removeFrom(holder.cards, objective)
  if (holder.cards !== place.cards) holder.cards.push(present(place.cards.pop(), 'card'))
  redealPiles([state.spare, ...piles.map(({ cards }) => cards)], random)
  place.cards.splice(place.index, 0, objective)
}
