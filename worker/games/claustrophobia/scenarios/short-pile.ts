import { drawFrom, sum } from '../../../engine/piles.ts'
import { boxWithout } from '../board/building.ts'
import type { TileCard } from '../data/tiles.ts'
import type { GameState } from '../state.ts'
import type { GameTurn } from '../steps.ts'

/** Part of a pile: some random tiles, shuffled with any that are named. */
export interface Layer {
  random: number
  with?: TileCard[]
}

function sizeOf(layers: readonly Layer[]): number {
  return sum(layers.map((layer) => layer.random + (layer.with?.length ?? 0)))
}

/** Stacks the layers, top first. No random tile is the Exit, the Pentacle Room or one `aside`. */
export function stackPile(turn: GameTurn, layers: readonly Layer[], aside: TileCard[] = []): void {
  const { state } = turn
  const spare = turn.shuffle('tiles', boxWithout(state, ['exit-X', 'pentacle-X', ...aside]))
  state.piles.main = layers.flatMap((layer) =>
    turn.shuffle('tiles', [...drawFrom(spare, layer.random), ...(layer.with ?? [])]),
  )
  state.piles.spare = spare
}

/** How much of the pile has been drawn, from 0 to 1. */
export function drawnShare({ piles }: GameState, layers: readonly Layer[]): number {
  return 1 - (piles.main?.length ?? 0) / sizeOf(layers)
}

export const ALL_STASHES: TileCard[] = ['stash-D', 'stash-D', 'stash-D', 'stash-T']
