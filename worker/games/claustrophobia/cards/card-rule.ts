import type { ChoiceFace } from '../../../engine/choice.ts'
import { distinct } from '../../../engine/piles.ts'
import { placeOf, tileById, tileName } from '../board/map.ts'
import { OBJECTS } from '../data/kit.ts'
import type { GameState, TileId, Warrior } from '../state.ts'
import type { Aim, GameTurn } from '../steps.ts'
import { nameOf, warriorById } from '../warriors/roster.ts'

export type Timing = 'assignment' | 'human-action' | 'threat' | 'demon-action'

export interface CardRule {
  when: Timing[]
  /** Each way in which it can be played now. */
  aims(state: GameState): Aim[]
  resolve(turn: GameTurn, aim: Aim): void
  odds?(state: GameState, aim: Aim): string
}

export function onEach(warriors: readonly Warrior[]): Aim[] {
  return warriors.map(({ id }) => ({ target: id }))
}

export function onEachTile(tiles: readonly TileId[]): Aim[] {
  return distinct(tiles).map((tile) => ({ tile }))
}

/** What follows the card's name in a label and in the log, such as " on Brute". */
export function aimWords(state: GameState, { piece, target, tile, object, faces }: Aim): string {
  const name = (id: string): string => nameOf(warriorById(state, id))
  return [
    piece ? ` with ${name(piece)}` : '',
    target ? ` on ${name(target)}` : '',
    object ? `’s ${OBJECTS[object].name}` : '',
    tile ? ` ${target ? 'to' : 'on'} ${tileName(tileById(state, tile))}` : '',
    faces ? ` to turn a ${faces[0]} into a ${faces[1]}` : '',
  ].join('')
}

export function cardFace(state: GameState, card: string, name: string, aim: Aim): ChoiceFace {
  const { piece, target, tile, object, faces } = aim
  return {
    id: ['play', card, piece, target, object, tile, faces?.join('-')].filter(Boolean).join('-'),
    label: `Play ${name}${aimWords(state, aim)}`,
    card,
    ...(target ? { target } : {}),
    ...(tile ? { place: placeOf(tile) } : {}),
    final: true,
  }
}
