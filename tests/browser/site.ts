import type { Page } from 'playwright-core'
import { afterAll, beforeAll } from 'vitest'
import { fullyLoaded, type PageOptions, signIn, useBrowser } from '../support/browser.ts'
import { accepted, type Client } from '../support/client.ts'
import { type ServerOptions, TestServer } from '../support/server.ts'

export const HOSTILE_NAME = '<img src=x onerror=alert(1)> @everyone'
export const DUEL = { game: 'claustrophobia', scenario: 'cleansing-with-fire' }

/** A server and a browser for one test file. Call it at the top. */
export function useSite(options: ServerOptions = {}) {
  const server = new TestServer(options)
  beforeAll(async () => void (await server.start()))
  afterAll(() => server.stop())
  const newPage = useBrowser()

  /** Opens a path or a URL in a fresh browser, as this player or as nobody. */
  async function visit(address: string, player?: Client, look?: PageOptions) {
    const page = await newPage(look)
    if (player) await signIn(page, server.url, player.token)
    await page.goto(new URL(address, server.url).href)
    return page
  }

  async function privateLinkOf(player: Client): Promise<string> {
    return accepted(await player.post('/api/me/link')).url
  }

  return { server, visit, privateLinkOf }
}

export async function press(page: Page, name: string) {
  const button = page.getByRole('button', { name, exact: true })
  await button.waitFor()
  // A button that moves between the press and the release is not clicked.
  await fullyLoaded(page)
  await button.click()
}

export function heading(page: Page, name: string) {
  return page.getByRole('heading', { name, exact: true }).waitFor()
}

/** What `/api/me` tells this browser. */
export function meOf(page: Page) {
  return page.evaluate(async () => (await fetch('/api/me')).json())
}
