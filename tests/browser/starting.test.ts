import { expect, test } from 'vitest'
import { catchUp, tableOf } from '../support/browser.ts'
import { DUEL, HOSTILE_NAME, heading, meOf, press, useSite } from './site.ts'

const { server, visit } = useSite({ toys: true })
const GAME_PAGE = /\/games\/[^/]+$/

test('the front page gives credit, loads no board, and is two taps from a bot game', async () => {
  const page = await visit('/')
  await heading(page, 'Claustrophobia')
  const text = await page.locator('body').innerText()
  for (const { name, designers, publisher } of (await server.guest.get('/api/catalog')).body
    .games) {
    for (const words of [name, publisher, ...designers]) expect(text).toContain(words)
  }
  expect(text).toMatch(/unofficial fan work.*game-icons\.net.*CC BY 3\.0/s)
  const files = await page.evaluate(() => performance.getEntries().map(({ name }) => name))
  expect(files.filter((file) => /\/(board|table-page)-.*\.js$/.test(file))).toEqual([])

  await page.getByRole('link', { name: 'Play a bot: Claustrophobia' }).tap()
  await page.getByRole('button', { name: 'Start the game' }).tap()
  await catchUp(page)
  const { seats, you, dice } = await tableOf(page)
  expect(seats.map(({ kind }) => kind)).toEqual(['player', 'bot'])
  expect(you).toEqual([0])
  expect(dice.entropy).toContainEqual(expect.stringMatching(/^[0-9a-f]{32}$/))
})

test('a friend joins by the copied link, and the lobby becomes the table', async () => {
  const host = await visit('/')
  await host.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await host.getByRole('link', { name: 'Invite friends: Claustrophobia' }).tap()
  await host.getByLabel('Your name').fill('Ana')
  await press(host, 'Get invite link')
  await press(host, 'Copy')
  await host.getByText('Copied').waitFor()
  await host.getByText('This link works on this computer only.').waitFor()
  await press(host, 'Show QR code')
  await host.getByRole('img', { name: 'QR code' }).waitFor()

  const friend = await visit(await host.evaluate(() => navigator.clipboard.readText()))
  await friend.getByText('Ana invites you to Claustrophobia').waitFor()
  expect(await friend.getByRole('textbox').count()).toBe(1)
  await friend.getByLabel('Your name').fill('Ben')
  await press(friend, 'Join the game')
  await friend.getByLabel('Email address').waitFor()
  await friend.getByRole('button', { name: 'Make a private link' }).waitFor()
  await press(friend, 'Go to the game')

  await Promise.all([catchUp(host), catchUp(friend)])
  const { seats, dice } = await tableOf(host)
  expect(seats.map(({ name }) => name)).toEqual(['Ana', 'Ben'])
  expect(new Set(dice.entropy).size).toBe(2)
})

test('seats and table options are as chosen, and a failed start loses neither', async () => {
  const page = await visit('/new/ferry?with=friends', await server.player('Ana'))
  await page.getByRole('group', { name: 'Bow' }).getByLabel('A bot').check()
  await page.getByLabel('Length').selectOption({ label: '2' })
  await page.route('**/api/games', (route) => route.abort(), { times: 1 })
  await press(page, 'Get invite link')
  await page.getByRole('alert').getByText('Postern cannot be reached').waitFor()
  await press(page, 'Get invite link')
  await page.waitForURL(GAME_PAGE)
  const { seats, options } = await tableOf(page)
  expect(seats.map(({ kind }) => kind)).toEqual(['bot', 'player', 'open'])
  expect(options).toEqual({ length: 2 })
  expect((await meOf(page)).games).toHaveLength(1)
})

test('one person takes both sides, by keyboard', async () => {
  const page = await visit('/new/claustrophobia', undefined, { size: 'desktop' })
  await page.getByRole('radio', { name: 'A bot', checked: true }).focus()
  for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key)
  await page.getByRole('button', { name: 'Start the game' }).press('Enter')
  await page.waitForURL(GAME_PAGE)
  expect((await tableOf(page)).you).toEqual([0, 1])
})

test('a guest is asked for a name before meeting other people', async () => {
  const table = await (await server.player('Ana')).create({ ...DUEL, seats: ['me', 'open'] })
  const guest = await server.player('Guest')
  const page = await visit(table.invite.url, guest)
  await page.getByLabel('Your name').fill('Cy')
  await press(page, 'Join the game')
  await heading(page, 'You have a seat')
  expect((await meOf(page)).player).toEqual({ id: guest.id, name: 'Cy' })
})

test('someone who is beaten to the last seat is told so', async () => {
  const table = await (await server.player('Ana')).create({ ...DUEL, seats: ['me', 'open'] })
  const page = await visit(table.invite.url)
  await page.getByLabel('Your name').fill('Cy')
  await (await server.player('Ben')).join(table)
  await press(page, 'Join the game')
  await page.getByText('Every seat is taken.').waitFor()
  expect((await meOf(page)).games).toEqual([])
})

test('a returning player first sees the games that wait for them', async () => {
  const ana = await server.player('Ana')
  const waiting = await ana.create({ ...DUEL, seats: ['me', 'me'] })
  await ana.create({ ...DUEL, seats: ['me', 'open'] })
  const page = await visit('/', ana)
  await heading(page, 'One game waits for you')
  const first = page.getByRole('main').getByRole('link').first()
  expect(await first.getAttribute('href')).toBe(`/games/${waiting.id}`)
  expect(await first.innerText()).toContain('Your turn')
  await expect.poll(() => page.title()).toBe('(1) Your turn · Postern')
})

test('a hostile name is text on every page that shows it', async () => {
  const [rogue, ben] = await Promise.all([server.player(HOSTILE_NAME), server.player('Ben')])
  const table = await rogue.create({
    game: 'ferry',
    scenario: 'crossing',
    seats: ['me', 'open', 'open'],
  })
  const page = await visit(table.invite.url, ben)

  async function expectText() {
    await page.getByRole('main').getByText(HOSTILE_NAME).first().waitFor()
    expect(await page.locator('img[src="x"]').count()).toBe(0)
  }

  await expectText()
  await ben.join(table)
  const link = (await rogue.post('/api/me/link')).body.url
  for (const url of [`${server.url}/games/${table.id}`, server.url, link]) {
    await page.goto(url)
    await expectText()
  }
})

test('a wrong address, game or invite is a dead end with a way out', async () => {
  const table = await (await server.player('Ana')).create({ ...DUEL, seats: ['me', 'open'] })
  const page = await visit('/nowhere')
  for (const path of ['/new/chess', '/games/none', `/join/${table.id}/wrong`]) {
    await heading(page, 'A dead end')
    await page.goto(server.url + path)
  }
  await page.getByRole('link', { name: 'Back to the games' }).click()
  await heading(page, 'Claustrophobia')
  expect(page.url()).toBe(`${server.url}/`)
})

test('the chosen scenario says how often each side won, and that the games were simulated', async () => {
  const { games } = (await server.guest.get('/api/catalog')).body
  const { scenarios } = games.find(({ id }) => id === 'claustrophobia')
  const { name, simulated } = scenarios.findLast((scenario) => scenario.simulated)
  const page = await visit('/new/claustrophobia')
  await page.getByRole('radio', { name }).check()
  const balance = await page.locator('.scenario:has(:checked) .balance').innerText()
  expect(balance).toContain(`${simulated.games} simulated games`)
  for (const [team, won] of Object.entries<number>(simulated.wins)) {
    expect(balance).toContain(`${team}: ${Math.round((won / simulated.games) * 100)}%`)
  }
})
