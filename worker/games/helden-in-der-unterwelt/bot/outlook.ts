import { weighedSum } from '../../../engine/odds.ts'
import { sum } from '../../../engine/piles.ts'
import { hitChances } from '../damned/finale.ts'
import type { ItemId } from '../data/items.ts'
import { MARKERS } from '../data/markers.ts'
import { colouredCubes, hasBlackCubeFor } from '../hero/sheet.ts'
import { faceUpMarker, isFaceDown } from '../map/layout.ts'
import type { Hero, Underworld } from '../state.ts'
import { mindOf } from './mind.ts'
import { survey } from './travel.ts'

/** How many turns a hero is from the places that decide a game. Infinity if he cannot get there. */
export interface Distances {
  chaos: number
  lethe: number
  /** The nearest enemy who hands out black cubes. */
  taint: number
}

export function distancesOf(state: Underworld, hero: Hero): Distances {
  const far = Number.POSITIVE_INFINITY
  const distances = { chaos: far, lethe: far, taint: far }
  for (const { tile, turns } of survey(mindOf(state, hero))) {
    if (tile.id === 'chaos' || tile.id === 'lethe') distances[tile.id] = turns
    const marker = faceUpMarker(tile)
    if (marker && MARKERS[marker].foe?.penalty.kind === 'black-cube') {
      distances.taint = Math.min(distances.taint, turns)
    }
  }
  return distances
}

/** 1 on the spot, a half at three turns, and 0 out of reach. */
export function nearness(turns: number): number {
  return 1 / (1 + turns / 3)
}

/** From 0 to 1: he has cubes to give to Lethe, and is near it. */
export function powerToRelieve(hero: Hero, { lethe }: Distances): number {
  return (nearness(lethe) * Math.min(colouredCubes(hero), 4)) / 4
}

/** His average chance to hit the Damned One with that weapon. */
export function aimWith(state: Underworld, hero: Hero, weapon: ItemId | undefined): number {
  if (!weapon || hasBlackCubeFor(hero, weapon)) return 0
  const chances = hitChances(state, hero, weapon)
  return sum(chances) / chances.length
}

/** The markers still to be revealed that add a cube. Anyone can count them from those seen. */
export function graysToCome({ markerPile, tiles }: Underworld): number {
  const faceDown = tiles.filter(isFaceDown).flatMap(({ marker }) => marker?.id ?? [])
  return [...markerPile, ...faceDown].filter((id) => MARKERS[id].edge.startsWith('gray')).length
}

/** The sum of each sign times its weight, as odds. */
export function oddsFrom<Sign extends string>(
  weights: Record<Sign, number>,
  signs: Record<NoInfer<Sign>, number>,
): number {
  return Math.exp(weighedSum(weights, signs))
}
