import { describe, expect, test } from 'vitest'
import { endingsByGame } from './endings.ts'
import { replayReaches } from './stored-games.ts'

// After a change to the rules, `npm run record` finds new moves for the endings that broke.
describe.each(endingsByGame)('$game.id', ({ game, endings }) => {
  test.each(endings)('stored moves reach $name', (ending) => {
    expect(replayReaches(game, ending)).toBe(true)
  })
})
