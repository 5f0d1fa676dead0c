import type { Game } from '../../worker/engine/game.ts'
import { claustrophobia } from '../../worker/games/claustrophobia/game.ts'
import { heldenInDerUnterwelt } from '../../worker/games/helden-in-der-unterwelt/game.ts'
import { lastNightOnEarth } from '../../worker/games/last-night-on-earth/game.ts'
import { warhammerQuest } from '../../worker/games/warhammer-quest/game.ts'
import { claustrophobiaEndings } from '../games/claustrophobia/endings.ts'
import { heldenEndings } from '../games/helden-in-der-unterwelt/endings.ts'
import { lastNightEndings } from '../games/last-night-on-earth/endings.ts'
import { warhammerQuestEndings } from '../games/warhammer-quest/endings.ts'
import { toyEndings, toyGame } from '../support/toy-game.ts'
import type { Ending } from './stored-games.ts'

export const endingsByGame: { game: Game; endings: Ending[] }[] = [
  { game: toyGame, endings: toyEndings },
  { game: claustrophobia, endings: claustrophobiaEndings },
  { game: warhammerQuest, endings: warhammerQuestEndings },
  { game: lastNightOnEarth, endings: lastNightEndings },
  { game: heldenInDerUnterwelt, endings: heldenEndings },
]
