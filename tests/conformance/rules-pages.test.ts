import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { rulesPage } from '../../scripts/rules-page.ts'
import { games } from '../../worker/games/index.ts'
import { toyGame } from '../support/toy-game.ts'

test('a rules page holds the reference and the standing orders', () => {
  expect(rulesPage(toyGame)).toContain('### Trip\n\nCancels a leap.')
  expect(rulesPage(toyGame)).toContain(
    '| Trip a leap of 4 or more | Only with an armed card; Ask me',
  )
})

for (const game of games) {
  test(`the rules page of ${game.id} is current (npm run docs)`, () => {
    expect(readFileSync(`docs/rules/${game.id}.md`, 'utf8')).toBe(rulesPage(game))
  })
}
