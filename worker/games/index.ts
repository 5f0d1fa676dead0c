import type { Game } from '../engine/game.ts'
import { claustrophobia } from './claustrophobia/game.ts'
import { heldenInDerUnterwelt } from './helden-in-der-unterwelt/game.ts'
import { lastNightOnEarth } from './last-night-on-earth/game.ts'
import { warhammerQuest } from './warhammer-quest/game.ts'

/** The one place in the Worker that names the games. */
export const games: readonly Game[] = [
  claustrophobia,
  lastNightOnEarth,
  heldenInDerUnterwelt,
  warhammerQuest,
]

export function gameById(id: string): Game | undefined {
  return games.find((game) => game.id === id)
}
