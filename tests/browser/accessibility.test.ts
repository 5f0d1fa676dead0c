import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { DUELS, openLeague } from '../leagues/scene.ts'
import { faultsInBothThemes } from '../support/accessibility.ts'
import { signIn } from '../support/browser.ts'
import type { Client } from '../support/client.ts'
import { DUEL, HOSTILE_NAME, useSite } from './site.ts'

const { server, visit, privateLinkOf } = useSite()

/** `words` are on the page once it is whole. `prepare` leads on from there, to a sheet or a step. */
type Stop = [address: string, words: string, player?: Client, prepare?: (page: Page) => unknown]

/** Every page but a game's table, which has a file of its own. A new one adds a line. */
async function tour(): Promise<Stop[]> {
  // The longest name that cannot wrap is the likeliest to push a page sideways.
  const host = await server.player('W'.repeat(60))
  const unstarted = await host.create({ ...DUEL, seats: ['me', 'open'] })
  await host.create({ ...DUEL, seats: ['me', 'me'] })
  await host.put('/api/me/email', { address: `${'w'.repeat(60)}@example.com` })
  const cup = await openLeague(server, { ...DUELS, format: 'knockout' }, 2)
  const club = await openLeague(server, { ...DUELS, format: 'round-robin' }, 1)
  for (const league of [cup, club]) await league.enter(host.name)
  await cup.start()
  await server.settled()
  const running = await host.create({ ...DUEL, seats: ['me', 'me'] })
  const offer = await host.post(`/api/games/${running.id}/hand-over`, { seat: 0, to: 'substitute' })

  return [
    ['/', 'Share a link'],
    ['/', 'Waiting for players', host],
    ['/new/claustrophobia', 'Who plays'],
    [`/games/${unstarted.id}`, 'Mail me my turns', host],
    [unstarted.invite.url, 'Join the game'],
    [offer.body.seatLinks[0].url, 'Take the seat'],
    ['/sign-in', 'By private link'],
    [await privateLinkOf(await server.player(HOSTILE_NAME)), 'Switch to', host],
    ['/account', 'Add webhook', host],
    ['/mailbox', '#key='],
    ['/unsubscribe/token', 'Stop these mails'],
    [
      `/rules/claustrophobia?table=${running.id}`,
      'Search the rules',
      undefined,
      searchFor('hellhound'),
    ],
    ['/leagues', 'Nobody is rated', cup.organiser],
    ['/leagues/new', 'Ends by'],
    [`/join/league/${club.id}/${club.invite}`, 'Enter the league'],
    [`/leagues/${club.id}`, 'Import a roster', club.organiser],
    [`/leagues/${cup.id}`, 'Semi-finals'],
    [
      `/leagues/${cup.id}`,
      'Semi-finals',
      cup.organiser,
      (page) => page.getByLabel('Games').check(),
    ],
    ['/nowhere', 'Back to the games'],
  ]
}

function searchFor(words: string) {
  return async (page: Page) => {
    await page.getByRole('searchbox').fill(words)
    await page.getByRole('heading', { name: /found$/ }).waitFor()
  }
}

test('every page passes axe, dark and light, and fits 360 px', { timeout: 600_000 }, async () => {
  const page = await visit('about:blank', undefined, { size: 'narrow' })
  for (const [address, words, player, prepare] of await tour()) {
    await page.context().clearCookies()
    if (player) await signIn(page, server.url, player.token)
    await page.goto(new URL(address, server.url).href)
    // An address that differs from the last only in its fragment loads nothing by itself.
    if (await page.evaluate(() => 'axe' in globalThis)) await page.reload()
    await page.getByText(words).first().waitFor()

    const width = await page.evaluate(() => document.documentElement.scrollWidth)
    expect.soft(width, address).toBeLessThanOrEqual(360)
    await prepare?.(page)
    expect.soft(await faultsInBothThemes(page), address).toEqual([])
  }
})
