import { afterAll, beforeAll, expect, test } from 'vitest'
import { quickMove } from '../../worker/engine/bot.ts'
import { gameById } from '../../worker/games/index.ts'
import { accessibilityFaults } from '../support/accessibility.ts'
import { catchUp, openGame, signIn, tapChoice, tapThing, useBrowser } from '../support/browser.ts'
import { TestServer } from '../support/server.ts'
import { keyTo } from './keyboard.ts'

const server = new TestServer({})
beforeAll(() => server.start())
afterAll(() => server.stop())
const newPage = useBrowser()

/** Both sides at one screen, stopped where the bot's moves first lead to a prompt that suits. */
async function gameWhere(suits, options) {
  const player = await server.player('Ann')
  const scene = { game: 'claustrophobia', scenario: 'cleansing-with-fire' }
  const id = await server.game({ ...scene, seats: [player, player] })
  let table = await player.table(id)
  while (!suits(table)) {
    const [{ seat }] = table.prompt.choices
    table = await player.move(
      table,
      quickMove(gameById(scene.game), await server.stateOf(id), seat, 1),
    )
  }
  const page = await newPage(options)
  await signIn(page, server.url, player.token)
  await openGame(page, server.url, id)
  return { page, table }
}

const attackIn = ({ prompt }) => prompt.choices.find((one) => one.piece && one.target && one.odds)
const figure = (page, id) => page.locator(`.map [data-thing~="${id}"] .reach`).first()

test('an attack shows its odds before it is made, and its dice afterwards', async () => {
  const { page, table } = await gameWhere(attackIn, { size: 'narrow' })
  const attack = attackIn(table)
  if (!(await page.locator('.picked').count())) await tapThing(page, attack.piece)
  await tapThing(page, attack.target)
  expect(await page.locator('.offers').innerText()).toContain(attack.odds)
  expect(await page.locator('.offers').innerText()).toContain('Cannot be undone')
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  expect(await accessibilityFaults(page)).toEqual([])

  const { latest } = await tapChoice(page, attack)
  const rolled = latest.events.find((event) => event.dice)
  await page.getByRole('button', { name: 'Log' }).click()
  const line = page.getByRole('log').locator('.event', { hasText: rolled.text }).last()
  await line.waitFor()
  expect(await line.locator('.die').count()).toBe(rolled.dice.length)
})

test('the map opens with targets fit for a finger, drags, pinches and comes back', async () => {
  const { page, table } = await gameWhere(() => true, {})
  const box = () => figure(page, table.view.warriors[0].id).boundingBox()
  const opened = await box()
  expect(opened.width).toBeGreaterThanOrEqual(43.9)

  const touches = await page.context().newCDPSession(page)
  async function swipe(...steps: number[][][]) {
    for (const [index, points] of steps.entries()) {
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }))
      const type = index === 0 ? 'touchStart' : 'touchMove'
      await touches.send('Input.dispatchTouchEvent', { type, touchPoints })
    }
    await touches.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  }
  await swipe([[200, 300]], [[260, 300]])
  await expect.poll(async () => (await box()).x).toBeCloseTo(opened.x + 60, 0)
  expect(await page.getByRole('dialog').count()).toBe(0)
  await swipe(
    [
      [150, 300],
      [250, 300],
    ],
    [
      [100, 300],
      [300, 300],
    ],
  )
  await expect.poll(async () => (await box()).width).toBeCloseTo(opened.width * 2, 0)

  await page.getByRole('button', { name: 'Centre on the action' }).click()
  await expect.poll(async () => (await box()).width).toBeCloseTo(opened.width, 0)
})

test('a keyboard picks a warrior on the map, and the map comes to it', async () => {
  const { page, table } = await gameWhere(({ prompt }) => prompt.step === 'humans-act', {})
  await page.mouse.move(380, 250)
  await page.mouse.down()
  await page.mouse.move(5, 250)
  await page.mouse.up()
  const { piece } = table.prompt.choices.find((choice) => choice.piece && !choice.card)
  const dragged = await figure(page, piece).boundingBox()
  await keyTo(page, `.map [data-thing~="${piece}"]`)
  await expect
    .poll(async () => (await figure(page, piece).boundingBox()).x)
    .toBeGreaterThan(dragged.x + 20)
  await page.keyboard.press('Enter')
  await page.locator(`.map [data-thing~="${piece}"][data-glow=picked]`).waitFor()
})

test('a newcomer is taught a step once, and any tile or warrior explains itself', async () => {
  const options = { size: 'desktop', dark: false, guide: true }
  const { page, table } = await gameWhere(({ prompt }) => prompt.lesson, options)
  const guide = page.getByRole('region', { name: 'Guide' })
  expect(await guide.innerText()).toContain(table.prompt.lesson)
  expect(await accessibilityFaults(page)).toEqual([])
  await guide.getByRole('button', { name: 'Got it' }).click()
  await page.reload()
  await catchUp(page)
  expect(await page.locator('.bar').innerText()).not.toContain(table.prompt.lesson)

  // The next lesson comes late, with the rules reference, and would move the map under a tap.
  await page.evaluate(() => localStorage.setItem('postern:guide', 'false'))
  await openGame(page, server.url, table.id)

  const [tile] = table.view.tiles
  await tapThing(page, tile.id)
  await page.getByRole('dialog', { name: tile.name }).locator('.rule-entry').waitFor()
  await page.keyboard.press('Escape')
  await page.locator('dialog').waitFor({ state: 'detached' })

  const brute = table.view.warriors.find(({ kind }) => kind === 'brute')
  await tapThing(page, brute.id)
  await page.getByRole('button', { name: `About ${brute.name}` }).click()
  const sheet = page.getByRole('dialog', { name: brute.name })
  await sheet.getByRole('heading', { name: 'Bodyguard' }).waitFor()
  expect(await sheet.locator('.rule-house').count()).toBeGreaterThan(0)

  await sheet.getByRole('link', { name: 'Open the rules' }).click()
  await page.locator(`article[id="${brute.topic}"]:focus`).waitFor()
  await page.getByRole('link', { name: 'Back to the game' }).click()
  await page.waitForURL(`**/games/${table.id}`)
})
