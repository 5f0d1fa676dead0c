// npm run docs: writes each game's rules page from the reference that the engine serves.
import { mkdirSync, writeFileSync } from 'node:fs'
import { games } from '../worker/games/index.ts'
import { rulesPage } from './rules-page.ts'

mkdirSync('docs/rules', { recursive: true })
for (const game of games) writeFileSync(`docs/rules/${game.id}.md`, rulesPage(game))
