import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { faultsOf, weighPages } from '../../scripts/vite/script-budget.ts'

/** Script that gzips to about this many kilobytes. */
const noise = (kilobytes) =>
  createHash('shake256', { outputLength: kilobytes * 1000 })
    .update('noise')
    .digest('base64')

const chunk = (fileName, kilobytes, modules, imports = []) => ({
  fileName,
  isEntry: fileName === 'index',
  imports,
  moduleIds: modules.map((module) => `/project/web/${module}`),
  code: noise(kilobytes),
})

function faultsWith(...changed) {
  const usual = [
    chunk('index', 15, ['main.tsx', 'boards/index.ts', 'boards/maze/picture.webp'], ['shared']),
    chunk('shared', 5, ['ui/icon.tsx']),
    chunk('game', 1, ['pages/game-page.tsx'], ['index']),
    chunk('table', 15, ['table/table-page.tsx'], ['index', 'kit']),
    chunk('kit', 5, ['boards/kit/map.tsx'], ['shared']),
    chunk('maze', 25, ['boards/maze/board.tsx'], ['kit']),
    chunk('town', 25, ['boards/town/board.tsx'], ['kit']),
    chunk('account', 90, ['account/account-page.tsx'], ['index']),
  ]
  const byName = new Map([...usual, ...changed].map((file) => [file.fileName, file]))
  return weighPages([...byName.values()]).flatMap(faultsOf)
}

test('a page pays once for what it imports, and not for pictures or other pages', () => {
  expect(faultsWith()).toEqual([])
})

test('a first page over 30 KB fails', () => {
  expect(faultsWith(chunk('shared', 16, ['ui/icon.tsx']))).toContainEqual(
    expect.stringMatching(/^the first page needs 31\d{3} bytes/),
  )
})

test('a game over 70 KB with its table and the first page fails', () => {
  expect(faultsWith(chunk('town', 30, ['boards/town/board.tsx'], ['kit']))).toEqual([
    expect.stringMatching(/^town needs 71\d{3} bytes/),
  ])
})

test('a game that loads the code of another fails', () => {
  const borrower = chunk('town', 1, ['boards/town/board.tsx'], ['maze'])
  expect(faultsWith(borrower)).toEqual(['town loads the code of maze'])
})

test('a first page that loads a board fails', () => {
  const eager = chunk('shared', 1, ['boards/maze/tiles.ts'])
  expect(faultsWith(eager)).toContain('the first page loads the code of maze')
})
