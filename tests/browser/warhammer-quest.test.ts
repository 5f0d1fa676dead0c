import { afterAll, beforeAll, expect, test } from 'vitest'
import { Delve } from '../games/warhammer-quest/delve.ts'
import { accessibilityFaults } from '../support/accessibility.ts'
import { openGame, signIn, tableOf, tapChoice, tapThing, useBrowser } from '../support/browser.ts'
import { TestServer } from '../support/server.ts'

const server = new TestServer({})
beforeAll(() => server.start())
afterAll(() => server.stop())
const newPage = useBrowser()

async function phoneAt({ state }: Delve) {
  const player = await server.player('Ann')
  const scene = { game: 'warhammer-quest', scenario: 'exorcism', seed: 2 }
  const id = await server.game({ ...scene, seats: [player] })
  await server.setState(id, state)
  const page = await newPage({ size: 'phone' })
  await signIn(page, server.url, player.token)
  await openGame(page, server.url, id)
  return page
}

async function tap(page, pattern: RegExp) {
  const { prompt } = await tableOf(page)
  const table = await tapChoice(
    page,
    prompt.choices.find(({ id }) => pattern.test(id)),
  )
  return table.latest.events.map(({ text }) => text).join('\n')
}

test('the party explores and enters a room, by tapping', async () => {
  const game = new Delve({ laid: ['passageway'], ahead: ['guard-room', 'tomb-chamber'] })
  game.stand({ barbarian: '1c6', elf: '1d6', wizard: '1c5', dwarf: '1d5' })
  const page = await phoneAt(game.topEvents('orcs', 'skaven').warriorsPhase())

  expect(await tap(page, /^explore-door/)).toContain('lifts the lantern: Guard Room')
  expect(await tap(page, /^enter-2/)).toMatch(/The party faces \d+ Orc/)
  const orc = await page.locator('.map [data-thing="orc-1"] .reach').boundingBox()
  expect(orc.width).toBeGreaterThanOrEqual(43.9)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390)
  expect(await accessibilityFaults(page)).toEqual([])
})

test('an attack shows its odds before it is made', async () => {
  const game = new Delve().monsters('orc', '1c3', '1d6').acts('barbarian')
  const page = await phoneAt(game)

  // Only the Orc that a choice names wears its number.
  expect(await page.locator('.monster-number').allTextContents()).toEqual(['1'])
  await tapThing(page, 'orc-1')
  expect(await page.locator('.offers [data-choice="attack-orc-1"]').innerText()).toMatch(/\d+%/)
  expect(await tap(page, /^attack/)).toMatch(/Barbarian (hits|misses) Orc/)
})

test('the Wizard steps up to the dig and aims a fireball from its card', async () => {
  const game = new Delve({ laid: ['passageway', 'dead-end'] }).gather(2).stand({ barbarian: '1c6' })
  game.state.obstacles[0].dug = 12
  const page = await phoneAt(game.monsters('orc', '1c2', '1d2').knows('fireball').acts('wizard'))
  expect(await page.locator('.board-status').innerText()).toMatch(/Power 6.*12 \/ 30/s)

  expect(await tap(page, /^move-2c2/)).toBe('Wizard moves.')
  await tapThing(page, 'fireball')
  await tapThing(page, '1c1')
  await page.locator('.blast').waitFor()
  expect((await tap(page, /^fireball-1c1/)).match(/The fire burns Orc/g)).toHaveLength(2)
})
