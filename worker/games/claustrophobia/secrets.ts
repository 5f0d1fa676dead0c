import { type Random, shuffled } from '../../engine/luck.ts'
import { distinct, removeFrom } from '../../engine/piles.ts'
import { redealPiles } from '../../engine/redeal.ts'
import { present, type Viewer } from '../../engine/state.ts'
import { tilesInSight } from './board/picking.ts'
import { ARMED_EVENTS } from './data/cards.ts'
import { kindOf, type TileCard } from './data/tiles.ts'
import { rulesOf } from './scenario.ts'
import { DEMON_SEAT, type GameState, HUMAN_SEAT, type Tile } from './state.ts'

export function secretsOf(state: GameState): unknown {
  return [
    state.piles,
    state.advantages,
    state.events.deck,
    state.events.hand,
    state.tiles.filter((tile) => tile.faceDown),
  ]
}

export function isHiddenFrom({ faceDown }: Tile, viewer: Viewer): boolean {
  return faceDown !== undefined && !faceDown.knownTo.some((seat) => viewer.includes(seat))
}

export function tilesSeenBy(state: GameState, viewer: Viewer): TileCard[] {
  const picker = state.laying?.picker ?? null
  return picker !== null && viewer.includes(picker) ? tilesInSight(state) : []
}

/** The tiles that the scenario needs stay in the pile, and the buried ones near its bottom. */
function redealMainPile(state: GameState, pile: TileCard[], random: Random): TileCard[] {
  const { needs = [], buried } = rulesOf(state)
  const isNeeded = (card: TileCard): boolean => needs.includes(kindOf(card))
  const others = pile.filter((card) => !isNeeded(card))
  redealPiles([others, state.piles.spare ?? []], random)
  const cards = [...pile.filter(isNeeded).sort(), ...others]
  const deep = buried?.tiles.filter((card) => removeFrom(cards, card)) ?? []
  const top = shuffled(cards, random)
  const bottom = top.splice(Math.max(0, pile.length - (buried?.depth ?? 0)))
  return [...top, ...shuffled([...bottom, ...deep], random)]
}

function redealTiles(state: GameState, viewer: Viewer, random: Random): void {
  const seen = tilesSeenBy(state, viewer).length
  for (const [name, pile] of Object.entries(state.piles)) {
    if (name === 'spare') continue
    const unseen = pile.splice(name === state.laying?.pile ? seen : 0)
    if (name !== 'main') redealPiles([unseen], random)
    pile.push(...(name === 'main' ? redealMainPile(state, unseen, random) : unseen))
  }
  const hidden = state.tiles.filter((tile) => isHiddenFrom(tile, viewer))
  for (const zone of distinct(hidden.map((tile) => tile.faceDown?.zone))) {
    const tiles = hidden.filter((tile) => tile.faceDown?.zone === zone)
    const kinds = tiles.map((tile) => tile.kind)
    redealPiles([kinds], random)
    for (const [index, tile] of tiles.entries()) tile.kind = present(kinds[index], 'kind')
  }
}

export function redeal(state: GameState, viewer: Viewer, random: Random): void {
  const { advantages, events } = state
  redealTiles(state, viewer, random)
  redealPiles([advantages.deck, viewer.includes(HUMAN_SEAT) ? [] : advantages.hand], random)
  redealPiles([events.deck, viewer.includes(DEMON_SEAT) ? [] : events.hand], random)
  if (!viewer.includes(DEMON_SEAT)) {
    events.armed = ARMED_EVENTS.filter((card) => events.hand.includes(card))
  }
}
