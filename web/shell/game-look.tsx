import type { VNode } from 'preact'
import { boards } from '../boards/index.ts'

export function hueOf(game: string): number | undefined {
  return boards[game]?.hue
}

/** A picture of the game's board, as decoration. It loads none of the board's code. */
export function GamePicture({ game }: { game: string }): VNode {
  const picture = boards[game]?.picture
  return <div class="game-picture">{picture && <img src={picture} alt="" />}</div>
}
