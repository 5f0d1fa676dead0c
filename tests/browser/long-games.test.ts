import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { accessibilityFaults } from '../support/accessibility.ts'
import { catchUp, tableOf } from '../support/browser.ts'
import { startReceiver } from '../support/receiver.ts'
import { act, threeDays } from '../tables/clock/clocked.ts'
import { CROSSING, RACE } from '../tables/toy-table.ts'
import { HOSTILE_NAME, heading, press, useSite } from './site.ts'

const { server, visit } = useSite({ toys: true })
const DAY = 24 * 60 * 60 * 1000

async function seated(plan, ...names) {
  const seats = await Promise.all(names.map((name) => server.player(name)))
  const id = await server.game({ ...plan, seats })
  for (const player of seats) await player.put(`/api/games/${id}/orders`, { pace: 'quick' })
  return { id, seats }
}

async function atTable(player, id) {
  const page = await visit(`/games/${id}`, player)
  await catchUp(page)
  return page
}

async function fromMenu(page, item) {
  await press(page, 'Menu')
  await press(page, item)
}

/** Waits for the words, and checks the page that they are on. */
async function sees(page, words) {
  await page.getByText(words).first().waitFor()
  expect(await accessibilityFaults(page)).toEqual([])
}

/** The page looks again when it is given the focus, which saves waiting for its next poll. */
const nudge = (page) => page.evaluate(() => dispatchEvent(new Event('focus')))

test('a clock is chosen with the game, and a game that never fills is cancelled', async () => {
  const page = await visit('/new/claustrophobia?with=friends', await server.player('Ann'))
  await page.getByLabel('Time bank').check()
  await page.getByLabel('If time runs out').selectOption({ label: 'The bot plays that turn' })
  await sees(page, 'Added after each turn')
  await press(page, 'Get invite link')
  await page.getByText('A bank of 7 days, plus 24 hours per turn').waitFor()
  expect((await tableOf(page)).clock.setting).toMatchObject({ kind: 'bank', onTimeout: 'bot' })
  await press(page, 'Cancel the game')
  await page.getByRole('dialog').locator('.danger').click()
  await page.getByText('This game was cancelled').waitFor()
})

test('a holiday, a pause, a time-out, a claim and a rematch', async () => {
  const { id, seats } = await seated({ ...RACE, clock: threeDays() }, 'Ann', 'Ben')
  const page = await atTable(seats[1], id)
  await page.getByText('Ann is to move by').waitFor()
  await act(seats[0], id, 'proposal', { kind: 'pause', days: 5 })
  await nudge(page)
  await sees(page, 'would like to pause the clocks for 5 days')
  await press(page, 'Agree')
  await page.getByText('Paused until').waitFor()

  await fromMenu(page, 'Clock and holidays')
  await press(page, 'End the pause')
  await sees(page, 'Propose a pause')
  await press(page, 'Start my holiday')
  await page.getByText('On holiday until').waitFor()
  await press(page, 'Close')

  await server.sweep(Date.now() + 4 * DAY)
  await nudge(page)
  await press(page, 'Decide what happens')
  await press(page, 'Find a substitute')
  await sees(page, 'Send this link to one person')
  await press(page, 'Claim the game')
  await heading(page, 'You win')
  await press(page, 'Rematch, with sides swapped')
  await page.getByText('The game starts when one more player joins').waitFor()
  expect((await tableOf(page)).you).toEqual([0])
})

test('chat, notes and a report, then a substitute, who proposes to void the game', async () => {
  const { id, seats } = await seated(CROSSING, 'Ann', HOSTILE_NAME, 'Cat')
  const [ann, mate, cat] = seats
  await act(mate, id, 'chat', { text: '<b>Hello</b>' })
  const page = await atTable(ann, id)
  await press(page, 'Chat, 1 new')
  await page.getByText('<b>Hello</b>').waitFor()
  await page.getByLabel('My team').check()
  await page.getByLabel('Message', { exact: true }).fill('Row on two')
  await press(page, 'Send')
  await page.getByRole('log').getByText('Row on two').waitFor()
  await act(cat, id, 'chat', { text: 'The tide is coming' })
  await sees(page, 'The tide is coming')
  expect((await cat.get(`/api/games/${id}/chat`)).text).not.toContain('Row on two')
  await press(page, 'Close')

  for (const [item, text, action, saved] of [
    ['Private notes', 'Rest first', 'Save', 'Your notes are saved'],
    ['Report a problem', 'The oar is wrong', 'Send the report', 'Saved for the host'],
  ]) {
    await fromMenu(page, item)
    await page.locator('textarea').fill(text)
    await sees(page, action)
    await press(page, action)
    await page.getByText(saved).waitFor()
    expect((await ann.get('/api/me/export')).text).toContain(text)
  }

  await fromMenu(page, 'Hand over or void')
  await press(page, 'Get a link for a substitute')
  await sees(page, 'Withdraw the link')
  const other = await visit(await page.getByLabel('Link for a substitute').inputValue())
  await other.getByLabel('Your name').fill('Di')
  await press(other, 'Take the seat')
  await catchUp(other)
  expect((await tableOf(other)).you).toEqual([0])
  await fromMenu(other, 'Hand over or void')
  await press(other, 'Void the game')
  await press(other, 'Propose it')
  await other.getByText('would like to void the game').waitFor()
})

test('a game is muted, and its table is given a webhook', async ({ onTestFinished }) => {
  const receiver = await startReceiver()
  onTestFinished(() => receiver.close())
  const { id, seats } = await seated(RACE, 'Ann', 'Ben')
  const page = await atTable(seats[0], id)
  await fromMenu(page, 'Turn notices')
  await press(page, 'Mute this game')
  await page.getByText('Unmute this game').waitFor()
  await page.getByLabel('Webhook URL').fill(receiver.url)
  await press(page, 'Add webhook')
  await sees(page, 'Send a test')
  const { body } = await seats[0].get(`/api/games/${id}/notices`)
  expect(body).toMatchObject({ muted: true, webhook: { format: 'standard' } })
})

test("one's own data: devices, a download, and deleting the account", async () => {
  const { id, seats } = await seated(RACE, 'Ann', 'Ben')
  const key = (await seats[0].post('/api/me/link')).body.url.split('#key=')[1]
  await server.guest.post('/api/sign-in', { key }, { 'user-agent': 'iPhone Safari' })
  const page = await visit('/account', seats[0])
  await sees(page, 'Safari on iPhone')
  await press(page, 'Sign it out')
  await page.getByText('Safari on iPhone').waitFor({ state: 'detached' })

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Download all my data'),
  ])
  const data = JSON.parse(readFileSync(await download.path(), 'utf8'))
  expect(data).toMatchObject({
    player: { name: 'Ann' },
    games: [{ id, entries: [{ version: 0 }] }],
  })

  await press(page, 'Delete my account')
  await press(page, 'Delete for good')
  await page.getByText('Share a link').first().waitFor()
  await server.settled()
  expect((await seats[1].table(id)).seats[0].kind).toBe('bot')
})
