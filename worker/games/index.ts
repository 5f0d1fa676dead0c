import type { Game } from '../engine/game.ts'

/** The one place in the Worker that names the games. */
export const games: readonly Game[] = []

export function gameById(id: string): Game | undefined {
  return games.find((game) => game.id === id)
}
