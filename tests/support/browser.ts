import { writeFileSync } from 'node:fs'
import { type Browser, type BrowserContext, chromium, type Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect } from 'vitest'
import { findChromium } from '../../scripts/chromium.ts'
import { tapsOf } from '../../web/boards/kit/selection.ts'
import type { Table } from '../../worker/contract/table.ts'
import type { OfferedChoice } from '../../worker/engine/choice.ts'
import { COOKIE } from '../../worker/http/session.ts'

export const SIZES = {
  phone: { width: 390, height: 844 },
  narrow: { width: 360, height: 740 },
  desktop: { width: 1440, height: 900 },
}

export interface PageOptions {
  size?: keyof typeof SIZES
  dark?: boolean
  /** Animations are off unless asked for: they cost time, and move what is about to be tapped. */
  motion?: boolean
  /** The guided first game is off unless asked for. */
  guide?: boolean
}

/** It only catches a hang. It is long so that a busy machine fails nothing. */
const PATIENCE = 60_000

const FEATURES_OFF = [
  // Chromium draws its address bar's pop-ups for each context, at over a second of CPU.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  // Playwright's own, since our switch replaces theirs.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
]

export function launchBrowser() {
  const executablePath = findChromium()
  if (!executablePath) throw new Error('No Chromium was found. `npm test` installs one.')
  const args = ['--disable-gpu', '--disable-quic', `--disable-features=${FEATURES_OFF.join(',')}`]
  return chromium.launch({ executablePath, args })
}

/** A browser of its own, with no cookies. Whatever goes wrong in it is added to `faults`. */
export async function freshPage(browser: Browser, options: PageOptions, faults: string[]) {
  const { size = 'phone', dark = true, motion = false, guide = false } = options
  const context = await browser.newContext({
    viewport: SIZES[size],
    hasTouch: size !== 'desktop',
    colorScheme: dark ? 'dark' : 'light',
    reducedMotion: motion ? 'no-preference' : 'reduce',
  })
  context.setDefaultTimeout(PATIENCE)
  context.on('weberror', (fault) => faults.push(fault.error().stack ?? String(fault.error())))
  context.on('console', (message) => {
    // Chromium logs each refused request, and refusals are part of the API.
    const refusal = message.text().startsWith('Failed to load resource')
    if (message.type() === 'error' && !refusal) faults.push(message.text())
  })
  if (!guide) {
    await context.addInitScript(() => {
      if (location.protocol === 'http:') localStorage.setItem('postern:guide', 'false')
    })
  }
  return context.newPage()
}

/**
 * Call it at the top of a test file. Its pages are closed after each test, which fails if one of
 * them threw, logged an error or broke the content security policy.
 */
export function useBrowser() {
  let browser: Browser
  const contexts: BrowserContext[] = []
  const faults: string[] = []
  beforeAll(async () => {
    browser = await launchBrowser()
  })
  afterEach(async () => {
    const seen = faults.splice(0)
    await Promise.all(contexts.splice(0).map((context) => context.close()))
    faults.length = 0
    expect(seen, 'faults in the page').toEqual([])
  })
  afterAll(() => browser?.close())

  return async function newPage(options: PageOptions = {}) {
    const page = await freshPage(browser, options, faults)
    contexts.push(page.context())
    return page
  }
}

export async function signIn(page: Page, url: string, token = '') {
  await page.context().addCookies([{ name: COOKIE, value: token, url, httpOnly: true }])
}

/** The open game, as the API gives it to this browser. */
export function tableOf(page: Page): Promise<Table> {
  return page.evaluate(async () => (await fetch(`/api${location.pathname}`)).json())
}

/** Waits until the board shows at least this version, skipping any replay on the way. */
export async function catchUp(page: Page, version = 0) {
  await page.waitForFunction((wanted) => {
    const shown = document.querySelector<HTMLElement>('main.table')?.dataset.version
    const skip = document.querySelector<HTMLElement>('.replay .primary')
    // The page looks again when it is given the focus, which saves waiting for its next poll.
    const current = Number(shown) >= wanted
    if (!current) dispatchEvent(new Event('focus'))
    skip?.click()
    return current && !skip && !document.querySelector('.bar[aria-busy="true"]')
  }, version)
}

/** The map follows a change in its size a frame later, so measure nothing on it before this. */
function mapAtRest(page: Page) {
  return page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  )
}

/** Waits for the parts that load by themselves, each of which moves whatever lies below it. */
export function fullyLoaded(page: Page) {
  return page.locator('.state.loading').first().waitFor({ state: 'detached' })
}

/** Opens a game, and gets past the catching up and the choice of pace. */
export async function openGame(page: Page, url: string, id: string) {
  await page.goto(`${url}/games/${id}`)
  await catchUp(page)
  const pace = page.getByRole('region', { name: 'Pace' })
  if (await pace.isVisible()) {
    await pace.getByRole('button', { name: 'Quick' }).click()
    await pace.waitFor({ state: 'detached' })
  }
  await mapAtRest(page)
}

type Reach = { x: number; y: number } | { tab: number } | { drag: number[] } | null

/** Runs in the page: where a finger can reach the thing, or what must be done first. */
function reachFor(selector: string): Reach {
  const things = [...document.querySelectorAll(selector)]
  for (const thing of things) {
    if (!thing.closest('.map')) thing.scrollIntoView({ block: 'nearest', inline: 'nearest' })
    const box = (thing.querySelector('.reach') ?? thing).getBoundingClientRect()
    for (const down of [0.5, 0.1, 0.9, 0.3, 0.7]) {
      for (const across of [0.5, 0.1, 0.9, 0.3, 0.7]) {
        const point = { x: box.x + box.width * across, y: box.y + box.height * down }
        const hit = document.elementFromPoint(point.x, point.y)
        if (hit?.closest('[data-thing], button') === thing) return point
      }
    }
  }
  const [thing] = things
  const map = thing?.closest('.map')?.getBoundingClientRect()
  if (map) {
    const box = thing.getBoundingClientRect()
    const [x, y] = [map.x + map.width / 2, map.y + map.height / 2]
    const within = (by: number, room: number) => Math.max(-room, Math.min(by, room))
    const across = within(x - box.x - box.width / 2, map.width / 2.2)
    const down = within(y - box.y - box.height / 2, map.height / 2.2)
    return Math.hypot(across, down) > 10 ? { drag: [x, y, x + across, y + down] } : null
  }
  const panel = thing?.closest('.board-panels > section:not(.open)')
  return panel ? { tab: [...panel.parentElement.children].indexOf(panel) } : null
}

/** Taps a thing as a player would: opening its panel or dragging the map to it if need be. */
export async function tapThing(page: Page, id: string, state = '') {
  const selector = `[data-thing~="${encodeURIComponent(id)}"]${state}`
  for (let attempt = 0; attempt < 12; attempt++) {
    await mapAtRest(page)
    const found = await page.waitForFunction(reachFor, selector).catch((cause) => {
      throw new Error(`Nothing that can be tapped matches ${selector}`, { cause })
    })
    const reach = await found.jsonValue()
    if ('x' in reach) return page.mouse.click(reach.x, reach.y)
    if ('tab' in reach) await page.locator('.board-tabs > button').nth(reach.tab).click()
    else {
      const [x, y, toX, toY] = reach.drag
      await page.mouse.move(x, y)
      await page.mouse.down()
      await page.mouse.move(toX, toY)
      await page.mouse.up()
    }
  }
  throw new Error(`${selector} cannot be brought within reach`)
}

/** Runs in the page: what a player would do next towards the choice. */
function nextTowards({ id, taps }: { id: string; taps: string[] }) {
  if (document.querySelector(`.offers [data-choice="${id}"]`)) return { button: true }
  const table = document.querySelector<HTMLElement>('.table-board')
  const picked: string[] = JSON.parse(table.dataset.picked)
  if (picked.some((thing, index) => taps[index] !== thing)) return { clear: true }
  return { tap: taps[picked.length] }
}

/**
 * Makes one of the prompt's choices by tapping the board, and the bar where the page asks for that.
 * It answers with the table once the page shows the move.
 */
export async function tapChoice(page: Page, choice: OfferedChoice): Promise<Table> {
  const taps = tapsOf(choice)
  const version = await page.locator('main.table').getAttribute('data-version')
  const moving = `.bar[aria-busy="true"], main.table:not([data-version="${version}"])`
  let sent = false
  const isMove = (request) => request.method() === 'POST' && request.url().endsWith('/moves')
  const answered = page.waitForResponse((response) => isMove(response.request()))
  answered.catch(() => undefined)

  for (let step = 0; !sent; step++) {
    if (step > taps.length + 2) throw new Error(`Tapping does not lead to ${choice.id}`)
    const next = await page.evaluate(nextTowards, { id: choice.id, taps })
    if (next.clear) await page.getByRole('button', { name: 'Pick something else' }).click()
    else if (next.tap !== undefined) {
      await tapThing(page, next.tap, '[data-glow]')
      sent = (await page.locator(moving).count()) > 0
    } else {
      await page.locator(`.offers [data-choice="${choice.id}"]`).click()
      if (choice.confirm) await page.getByRole('dialog').locator('.danger').click()
      sent = true
    }
  }

  const response = await answered
  expect(response.request().postDataJSON().choice).toBe(choice.id)
  expect(response.status()).toBe(200)
  const table: Table = await response.json()
  await catchUp(page, table.version)
  return table
}

/** Saves the open game's map, without what floats over it, as the front page's picture. */
export async function photographBoard(page: Page, file: string) {
  await page.evaluate(() => {
    const stage = document.querySelector<HTMLElement>('.board-stage')
    Object.assign(stage.style, {
      position: 'fixed',
      inset: 0,
      width: '640px',
      height: '400px',
      zIndex: 9,
    })
    for (const extra of stage.querySelectorAll<HTMLElement | SVGElement>(
      '.board-status, .map-controls, .ticker, .halo',
    )) {
      extra.style.display = 'none'
    }
    return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
  })
  const session = await page.context().newCDPSession(page)
  const clip = { x: 0, y: 0, width: 640, height: 400, scale: 1.25 }
  const { data } = await session.send('Page.captureScreenshot', {
    format: 'webp',
    quality: 72,
    clip,
  })
  writeFileSync(file, Buffer.from(data, 'base64'))
}
