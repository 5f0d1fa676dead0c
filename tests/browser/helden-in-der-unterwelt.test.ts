import { afterAll, beforeAll, expect, test } from 'vitest'
import { quickMove } from '../../worker/engine/bot.ts'
import { heldenInDerUnterwelt } from '../../worker/games/helden-in-der-unterwelt/game.ts'
import { openGame, signIn, tapChoice, useBrowser } from '../support/browser.ts'
import { TestServer } from '../support/server.ts'

const server = new TestServer({})
beforeAll(() => server.start())
afterAll(() => server.stop())
const newPage = useBrowser()

test('a lone hero is picked, and plays three turns by tapping a phone', async () => {
  const player = await server.player('Ann')
  const game = heldenInDerUnterwelt.id
  const id = await server.game({ game, scenario: 'solitaire', seats: [player] })
  const page = await newPage({ size: 'phone' })
  await signIn(page, server.url, player.token)
  await openGame(page, server.url, id)
  let table = await player.table(id)
  async function tap(wanted: string) {
    const choice = table.prompt.choices.find((one) => one.id === wanted)
    table = await tapChoice(page, choice)
  }

  await tap('pick-bard')
  expect(await page.locator('.character').innerText()).toContain('Barde')
  expect(await page.locator('.doom-clock').innerText()).toContain('0/11')
  await tap('explore-north')
  while (table.round <= 3)
    await tap(quickMove(heldenInDerUnterwelt, await server.stateOf(id), 0, 1))

  for (const tile of table.view.tiles) {
    expect(await page.locator(`.map .place[data-thing~="${tile.id}"]`).count()).toBe(1)
  }
  const heights = await page
    .locator('.board-panels > .open button')
    .evaluateAll((buttons) => buttons.map((button) => button.getBoundingClientRect().height))
  expect(heights.filter((height) => height < 44)).toEqual([])
  expect(table.view.tiles.length).toBeGreaterThan(1)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390)
})

test('on a short screen the tray makes way for the map, and comes back when asked', async () => {
  const player = await server.player('Ann')
  const scene = { game: heldenInDerUnterwelt.id, scenario: 'solitaire' }
  const id = await server.game({ ...scene, seats: [player] })
  await player.play(id, 'pick-bard')
  const page = await newPage({ size: 'narrow' })
  await page.setViewportSize({ width: 360, height: 560 })
  await signIn(page, server.url, player.token)
  await openGame(page, server.url, id)
  await page.getByRole('button', { name: 'Heroes', expanded: false }).click()
  await tapChoice(
    page,
    (await player.table(id)).prompt.choices.find((one) => one.id === 'explore-north'),
  )
  expect(await page.locator('.character').isVisible()).toBe(true)
})
