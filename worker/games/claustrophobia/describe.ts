import { SIDE_NAMES } from '../../engine/geometry/tiles.ts'
import { counted, listed } from '../../engine/phrases.ts'
import type { Viewer } from '../../engine/state.ts'
import { adjacentTiles, placeOf, tileName, unexploredSides } from './board/map.ts'
import { pictureOf } from './picture.ts'
import type { GameState } from './state.ts'
import type { HandView, TokenView, WarriorView } from './view.ts'

function warriorWords({
  name,
  rank,
  stats,
  lines,
  health,
  wounds,
  exhausted,
}: WarriorView): string {
  const lost = lines.filter((line) => line.cancelled).map((line) => String(line.face))
  const notes = [
    `${stats.mvt}/${stats.cbt}/${stats.def}`,
    exhausted ? 'Exhausted' : '',
    lost.length > 0 ? `lost ${listed(lost)}` : '',
    rank === 'human' || rank === 'trog' ? '' : `Health ${health - wounds}`,
  ]
  return `${name} (${notes.filter(Boolean).join(', ')})`
}

function tokenWords({ name, side, carrier }: TokenView): string {
  return name + (side ? ` (${SIDE_NAMES[side]})` : '') + (carrier ? ' (carried)' : '')
}

function handWords(title: string, { count, cards }: HandView): string {
  const names = cards?.map(({ name, armed }) => (armed ? `${name} (armed)` : name)) ?? []
  return `${title}: ${names.length > 0 ? listed(names) : counted(count, 'card')}.`
}

/** The position in words. Tiles with nothing on them are left out. */
export function describe(state: GameState, viewer: Viewer): string[] {
  const view = pictureOf(state, viewer)
  const tiles = state.tiles.flatMap((tile) => {
    const here = (thing: { tile: string }): boolean => thing.tile === placeOf(tile.id)
    const contents = [
      ...view.warriors.filter(here).map(warriorWords),
      ...view.tokens.filter(here).map(tokenWords),
    ]
    if (contents.length === 0) return []
    const ways = [
      ...adjacentTiles(state, tile).map(tileName),
      ...unexploredSides(state, tile).map((side) => `the unexplored ${SIDE_NAMES[side]}`),
    ]
    return [
      `${tileName(tile)}: ${listed(contents)}.${ways.length > 0 ? ` It leads to ${listed(ways)}.` : ''}`,
    ]
  })
  return [
    `Round ${view.round} of ${view.lastRound}, ${view.phaseName}. Numbers read MVT/CBT/DEF.`,
    ...tiles,
    `${view.counters.map(({ name, value }) => `${name}: ${value}`).join('. ')}.`,
    `${handWords('Advantages', view.humanHand)} ${handWords('Events', view.demonHand)}`,
    ...view.effects.map(({ name }) => `${name}.`),
  ]
}
