import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { catchUp, openGame, signIn, tableOf, tapChoice, useBrowser } from '../support/browser.ts'
import { RACE, toySite } from '../tables/toy-table.ts'

// The toy games have no board, so these tests see the page alone.
const site = toySite()
const newPage = useBrowser()

async function pageOf(player, options?) {
  const page = await newPage(options)
  await signIn(page, site.server.url, player.token)
  return page
}

async function choose(page, id) {
  const { prompt } = await tableOf(page)
  return tapChoice(
    page,
    prompt.choices.find((choice) => choice.id === id),
  )
}

const button = (page, name) => page.getByRole('button', { name, exact: true })
const barText = (page) => page.locator('.bar').innerText()

test('a turn: the goal, undo, what cannot be undone, a nudge and the next game', async () => {
  const hostile = await site.server.player('<img src=x onerror=alert(1)>')
  const host = await site.server.player('Dee')
  const waiting = await site.server.game({ ...RACE, seats: [host, site.bob] })
  const id = await site.server.game({ ...RACE, seats: [host, hostile] })
  const page = await pageOf(host)
  await openGame(page, site.server.url, id)
  await expect.poll(() => page.title()).toContain('Your turn')
  expect(await page.locator('[data-choice=leap]').innerText()).toContain('Cannot be undone')
  expect(await page.locator('[data-choice=walk]').innerText()).not.toContain('Cannot be undone')
  expect(await button(page, 'Undo').isDisabled()).toBe(true)

  await choose(page, 'walk')
  expect(await page.locator('.goal').innerText()).toMatch(/Reach 12\.\s+1 to 0/)
  await button(page, 'Undo').click()
  await page.getByText('0 to 0').waitFor()

  await choose(page, 'end')
  expect(await barText(page)).toContain(`Postern has no way to tell ${hostile.name}`)
  expect(await page.getByLabel('A nudge').inputValue()).toContain(`/games/${id}`)
  await expect.poll(() => page.title()).not.toContain('Your turn')
  await page.getByRole('link', { name: 'Your turn in Race' }).click()
  await page.waitForURL(`**/games/${waiting}`)
})

test('the pace, armed cards and "ask me next time" change the standing orders', async () => {
  const id = await site.race()
  const state = await site.server.stateOf(id)
  await site.server.setState(id, { ...state, hands: [['blank'], ['trip', 'trip']] })
  const orders = async () => (await site.bob.get(`/api/games/${id}/orders`)).body
  const page = await pageOf(site.bob, { size: 'desktop' })
  await page.goto(`${site.server.url}/games/${id}`)
  await catchUp(page)
  await button(page, 'Ask me').click()
  await expect.poll(orders).toMatchObject({ pace: 'ask' })

  await button(page, 'Menu').click()
  await button(page, 'Standing orders').click()
  await page.getByLabel('Tripping a leap').selectOption({ label: 'Only with an armed card' })
  await page.locator('.segments:not(:has(:checked))').waitFor()
  await page.getByLabel('Play Trip when…').selectOption({ label: 'the other leaps' })
  await expect.poll(async () => (await orders()).seats[0].cards[0].armed).toBe('any')
  await button(page, 'Close').click()

  await catchUp(page, (await site.ann.play(id, 'leap')).version)
  await page.getByRole('log').getByRole('button', { name: 'Ask me next time' }).click()
  await expect.poll(async () => (await orders()).seats[0].kinds[0].policy).toBe('ask')

  await button(page, 'Why?').click()
  await page.getByRole('dialog').getByText('Cancels a leap.').waitFor()
})

test('"Since your last visit" is stepped through, and is not shown twice', async () => {
  const id = await site.race()
  await site.ann.play(id, 'walk', 'walk', 'end')
  const page = await pageOf(site.bob)
  // The positions are held back until the replay is paused, so that it cannot run on by itself.
  let release: () => void
  const paused = new Promise<void>((resolve) => {
    release = resolve
  })
  await page.route('**/positions?*', (route) => paused.then(() => route.continue()))
  await page.goto(`${site.server.url}/games/${id}`)
  await button(page, 'Pause').click()
  release()

  const replay = page.getByRole('region', { name: 'Since your last visit' })
  await replay.getByLabel('Move', { exact: true }).fill('1')
  await page.getByText('1 to 0').waitFor()
  await button(page, 'Step forward').click()
  await page.getByText('2 to 0').waitFor()
  await button(page, 'Step back').click()
  await page.getByText('1 to 0').waitFor()
  expect(await replay.innerText()).toContain('Hare: walk.')
  expect(await page.locator('[data-choice]').count()).toBe(0)

  await button(page, 'Skip to now').click()
  await page.locator('[data-choice=walk]').waitFor()
  await page.reload()
  await page.locator('.bar').waitFor()
  expect(await barText(page)).toContain('Tortoise has 2 strides.')
})

test('a move whose answer is lost is sent again, and counts once', async () => {
  const id = await site.race()
  const page = await pageOf(site.ann)
  await openGame(page, site.server.url, id)
  await page.route('**/api/games/**', async (route) => {
    if (route.request().method() === 'POST') await site.ann.move({ id, version: 0 }, 'walk')
    await route.abort()
  })
  await page.locator('[data-choice=walk]').click()
  await page.getByRole('alert').getByText('Postern cannot be reached').waitFor()
  // The bar takes no move until it has tried to look at the game again.
  await catchUp(page)

  await page.route('**/moves', (route) => route.continue())
  await button(page, 'Send it again').click()
  await page.getByText('1 to 0').waitFor()
  expect((await site.ann.table(id)).version).toBe(1)
  await page.getByText('The page keeps trying.').waitFor()
})

test('a hint names a move, makes none by itself, and can be followed', async () => {
  const id = await site.race()
  const { choice, label } = (await site.ann.get(`/api/games/${id}/hint`)).body
  const page = await pageOf(site.ann, { guide: true })
  await openGame(page, site.server.url, id)
  await button(page, 'Hint').click()
  const advice = page.getByRole('dialog', { name: 'Hint' }).getByRole('button', { name: label })
  await advice.waitFor()
  expect((await site.ann.table(id)).version).toBe(0)

  const sent = page.waitForRequest('**/moves')
  await advice.click()
  expect((await sent).postDataJSON()).toEqual({ version: 0, choice })
  await catchUp(page, 1)
  expect(await page.getByRole('dialog').count()).toBe(0)
})

test('a log that could not be fetched fills in by itself, with no move made', async () => {
  const id = await site.race()
  await site.ann.play(id, 'walk', 'walk')
  const page = await pageOf(site.ann)
  await openGame(page, site.server.url, id)
  await page.route('**/log*', (route, request) =>
    request.url().includes('/api/') ? route.abort() : route.continue(),
  )
  await button(page, 'Log').click()
  await page.getByText('The log keeps trying.').waitFor()

  await page.unrouteAll()
  await page.getByRole('log').getByText('Hare: walk.').first().waitFor()
  expect(await page.getByRole('log').innerText()).not.toContain('keeps trying')
})

test('a game against the bot is played to its result by keyboard alone', async () => {
  const id = await site.server.game({ ...RACE, seats: [site.cat, 'bot'] })
  const state = await site.server.stateOf(id)
  await site.server.setState(id, { ...state, places: [9, 0] })
  const page = await pageOf(site.cat, { size: 'desktop' })
  await openGame(page, site.server.url, id)
  await button(page, 'List all choices').press('Enter')

  for (const choice of ['walk', 'walk', 'end', 'walk']) {
    const { version } = await tableOf(page)
    await page.locator(`.choice-list [data-choice=${choice}]:focus`).waitFor()
    await page.keyboard.press('Enter')
    await catchUp(page, version + 1)
    if (choice === 'end') {
      await expect.poll(async () => (await site.cat.table(id)).waitingOn).toEqual([0])
      await catchUp(page, (await site.cat.table(id)).version)
    }
  }

  const result = page.getByRole('dialog', { name: 'You win' })
  await result.getByText('Check the dice').press('Enter')
  const { dice } = await site.cat.table(id)
  expect(await result.innerText()).toContain(dice.secret)
  const download = page.waitForEvent('download')
  await result.getByRole('link', { name: 'Download the game' }).press('Enter')
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8')).dice).toMatchObject(dice)
})

test('a spectator is offered no move, and sees a resignation', async () => {
  const id = await site.race()
  const [watcher, player] = [await newPage(), await pageOf(site.ann)]
  await openGame(watcher, site.server.url, id)
  expect(await barText(watcher)).toMatch(/Watching Waiting for Ann \(Hare\)/)
  expect(await watcher.locator('[data-choice]').count()).toBe(0)

  await openGame(player, site.server.url, id)
  await button(player, 'Menu').click()
  await button(player, 'Resign').click()
  await player.getByRole('dialog', { name: 'Resign this game?' }).locator('.danger').click()
  await player.getByRole('dialog', { name: 'Victory for Bob (Tortoise)' }).waitFor()
  await catchUp(watcher, 1)
  expect(await barText(watcher)).toContain('Victory for Bob (Tortoise)')
})

test('one screen plays every side, and goes on to the sequel', async () => {
  const seats = [site.ann, site.ann, site.ann]
  const id = await site.server.game({ game: 'ferry', scenario: 'crossing', seats })
  const page = await pageOf(site.ann)
  await openGame(page, site.server.url, id)
  expect(await barText(page)).toContain('Bow and Stern')
  for (const choice of ['rest-0', 'rest-1', 'land']) await choose(page, choice)
  await page.getByRole('button', { name: 'The story goes on' }).click()
  await page.waitForURL((url) => !url.pathname.endsWith(id))
  expect((await tableOf(page)).view).toMatchObject({ crossings: 1 })
})
