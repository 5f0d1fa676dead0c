import { expect, test } from 'vitest'
import { tableOf } from '../support/browser.ts'
import { DUEL, heading, meOf, press, useSite } from './site.ts'

const { server, visit, privateLinkOf } = useSite()

test('“I am already playing” takes a private link back to the seat', async () => {
  const ana = await server.player('Ana')
  const { id } = await ana.create({ ...DUEL, seats: ['me', 'open'] })
  const home = await visit('/account', ana)
  await press(home, 'Make a private link')
  const link = await home.getByLabel('Private link').inputValue()

  const page = await visit(`/games/${id}`)
  await page.getByRole('link', { name: 'I am already playing' }).click()
  await page.getByLabel('Your private link').fill(link.split('#')[0])
  await press(page, 'Open it')
  await page.getByRole('alert').getByText('That link holds no key').waitFor()
  await page.getByLabel('Your private link').fill(link)
  await press(page, 'Open it')
  await page.waitForURL(`${server.url}/games/${id}`)
  expect((await tableOf(page)).you).toEqual([0])
})

test('no link replaces a sign-in without asking', async () => {
  const [ana, ben] = await Promise.all([server.player('Ana'), server.player('Ben')])
  const link = await privateLinkOf(ana)
  const page = await visit(link, ben)
  await press(page, 'Stay as Ben')
  await page.waitForURL(`${server.url}/`)
  expect((await meOf(page)).player.id).toBe(ben.id)

  await page.goto(link)
  await press(page, 'Switch to Ana')
  await page.waitForURL(`${server.url}/`)
  expect((await meOf(page)).player.id).toBe(ana.id)
})

test('someone who has become two players merges them', async () => {
  const [ana, twin] = await Promise.all([server.player('Ana'), server.player('Ana again')])
  const { id } = await twin.create({ ...DUEL, seats: ['me', 'open'] })
  const page = await visit(await privateLinkOf(ana), twin)
  await press(page, 'Both are me: merge our games')
  await page.waitForURL(`${server.url}/`)
  expect(await meOf(page)).toMatchObject({ player: { id: ana.id }, games: [{ id }] })
})

test('a confirming link on another device asks first, and works once', async () => {
  const ana = await server.player('Ana')
  const link = `${server.url}/sign-in#key=${await server.mailedKey(ana, 'ana@example.com')}`
  const page = await visit(link)
  await heading(page, 'Are you Ana?')
  expect((await meOf(page)).code).toBe('not-signed-in')
  await press(page, 'Yes, I am Ana')
  await page.waitForURL(`${server.url}/`)
  expect((await meOf(page)).player.id).toBe(ana.id)

  await page.goto(link)
  await heading(page, 'This link no longer works')
})

test('signing out everywhere asks first, and ends the other devices', async () => {
  const ana = await server.player('Ana')
  const page = await visit(await privateLinkOf(ana))
  await page.getByRole('link', { name: 'Ana: account and notices' }).click()
  await press(page, 'Sign out everywhere')
  await page.keyboard.press('Escape')
  await page.locator('dialog').waitFor({ state: 'detached' })
  expect((await ana.get('/api/me')).status).toBe(200)

  await page.keyboard.press('Enter')
  await page.getByRole('dialog').getByRole('button', { name: 'Sign out everywhere' }).click()
  await page.getByRole('link', { name: 'Sign in' }).waitFor()
  expect((await ana.get('/api/me')).status).toBe(401)
})
