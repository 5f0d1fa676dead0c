export type { Game } from '../worker/engine/game.ts'
