import type { Game } from '../../worker/engine/game.ts'
import { toyEndings, toyGame } from '../support/toy-game.ts'
import type { Ending } from './stored-games.ts'

export const endingsByGame: { game: Game; endings: Ending[] }[] = [
  { game: toyGame, endings: toyEndings },
]
