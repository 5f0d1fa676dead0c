import { createECDH } from 'node:crypto'
import { expect, onTestFinished, test } from 'vitest'
import { catchUp } from '../support/browser.ts'
import { accepted } from '../support/client.ts'
import { startReceiver } from '../support/receiver.ts'
import { DUEL, heading, meOf, press, useSite } from './site.ts'

const { server, visit } = useSite()

const settingsOf = async (player) => accepted(await player.get('/api/me/notices'))

async function playerAt(address: string) {
  const player = await server.player('Ana')
  accepted(await player.post('/api/sign-in', { key: await server.mailedKey(player, address) }))
  return player
}

async function latestMail(to: string) {
  await server.settled()
  return accepted(await server.guest.get(`/api/local/mail?to=${to}`)).messages.at(-1)
}

test('an address is confirmed from the mailbox, and then takes a daily digest', async () => {
  const ana = await server.player('Ana')
  const page = await visit('/account', ana)
  await page.getByLabel('Email address').fill('digest@example.com')
  await press(page, 'Mail me my turns')
  await page.getByText('Open the link that we sent to digest@example.com').waitFor()
  await server.settled()
  await page.getByRole('link', { name: 'Mailbox', exact: true }).click()
  const letter = page.locator('details', { hasText: 'To digest@example.com' })
  await letter.getByRole('link', { name: '#key=' }).click()
  await page.waitForURL((url) => url.pathname !== '/mailbox' && !url.hash)

  await page.goto(`${server.url}/account`)
  await page.getByLabel('Once a day').click()
  await page.getByLabel('Send the day’s digest at').selectOption({ label: '19:00' })
  await expect
    .poll(() => settingsOf(ana))
    .toMatchObject({ address: 'digest@example.com', mail: 'daily', hour: 19 })
})

test('a mailed link signs a player in on a new device', async () => {
  const ana = await playerAt('back@example.com')
  const page = await visit('/sign-in')
  await page.getByLabel('Email address').fill('back@example.com')
  await press(page, 'Mail me a link')
  await page.getByText('a link is on its way').waitFor()
  await page.goto(/http\S+#key=\S+/.exec((await latestMail('back@example.com')).text)[0])
  await press(page, 'Yes, I am Ana')
  await page.waitForURL((url) => !url.hash)
  expect((await meOf(page)).player.id).toBe(ana.id)
})

test('a turn mail opens its one game, takes a reply, and links to a way to stop it', async () => {
  const ana = await playerAt('turns@example.com')
  const id = await server.game({ ...DUEL, seats: [ana, ana] })
  await server.sweep(Date.now() + 3_600_000)
  const { text } = await latestMail('turns@example.com')

  const page = await visit(/http\S+#key=\S+/.exec(text)[0])
  await catchUp(page)
  expect(page.url()).toBe(`${server.url}/games/${id}`)
  await page.goto(`${server.url}/account`)
  await page.getByText('opens that one game only').waitFor()

  await page.goto(`${server.url}/mailbox`)
  const letter = page.locator('details[open]')
  await letter.getByLabel('Your reply').fill('1')
  await letter.getByRole('button', { name: 'Reply' }).click()
  await expect.poll(async () => (await ana.table(id)).version).toBe(1)

  await page.goto(/http\S+unsubscribe\S+/.exec(text)[0])
  await heading(page, 'Stop turn mails')
  expect((await settingsOf(ana)).mail).toBe('at-once')
  await press(page, 'Stop these mails')
  await page.getByText('Postern will mail you no more turns.').waitFor()
  expect((await settingsOf(ana)).mail).toBe('off')
})

test('a webhook is added, tested, shown with its last failure and removed', async () => {
  const receiver = await startReceiver(200, 500)
  onTestFinished(() => receiver.close())
  const ana = await server.player('Ana')
  const page = await visit('/account', ana)
  await page.getByLabel('Webhook URL').fill(receiver.url)
  await press(page, 'Add webhook')
  expect(await page.getByLabel('Signing secret').inputValue()).toMatch(/^whsec_/)

  const idle = page.locator('button:not([aria-busy="true"])')
  await idle.getByText('Send a test').click()
  await page.getByText('The test arrived.').waitFor()
  await idle.getByText('Send a test').click()
  await page.getByText(/The test failed.*500/).waitFor()
  expect(receiver.requests).toHaveLength(2)

  await page.reload()
  await page.getByText(/Last failure.*500/).waitFor()
  await press(page, 'Remove')
  await expect.poll(async () => (await settingsOf(ana)).webhooks).toEqual([])
})

test('the page can be installed, and subscribes this device to push', async () => {
  const ana = await server.player('Ana')
  const page = await visit('/account', ana)
  const session = await page.context().newCDPSession(page)
  const { errors, data } = await session.send('Page.getAppManifest')
  expect(errors).toEqual([])
  for (const { src, type } of JSON.parse(data).icons) {
    expect((await server.guest.get(src)).headers['content-type']).toBe(type)
  }

  // A test has no push service, so the browser's side of it is played here. Nothing is pushed.
  const subscription = {
    endpoint: 'https://push.example.com/device',
    keys: {
      p256dh: createECDH('prime256v1').generateKeys('base64url'),
      auth: Buffer.alloc(16).toString('base64url'),
    },
  }
  await page.evaluate((json) => {
    let held = null
    Notification.requestPermission = async () => 'granted'
    PushManager.prototype.getSubscription = async () => held
    PushManager.prototype.subscribe = async () => {
      held = { ...json, toJSON: () => json, unsubscribe: async () => true }
      return held
    }
  }, subscription)
  await press(page, 'Notify this device')
  await page.getByText('This device is notified.').waitFor()
  expect((await settingsOf(ana)).pushDevices).toMatchObject([{ endpoint: subscription.endpoint }])
  await press(page, 'Stop')
  await expect.poll(async () => (await settingsOf(ana)).pushDevices).toEqual([])
})
