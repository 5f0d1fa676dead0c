import { afterAll, beforeAll, expect, test } from 'vitest'
import { quickMove } from '../../worker/engine/bot.ts'
import { gameById } from '../../worker/games/index.ts'
import { catchUp, signIn, tableOf, tapChoice, useBrowser } from '../support/browser.ts'
import { TestServer } from '../support/server.ts'

const server = new TestServer({})
beforeAll(() => server.start())
afterAll(() => server.stop())
const newPage = useBrowser()

const [HUMANS, DEMONS] = [0, 1]
/** Any seed ends the game. This one ends it soon. */
const SEED = 22
const ADDRESS = 'bob@example.com'
const QUARTER_HOUR = 15 * 60_000

const isDemonic = ({ team }) => team === 'demon'

/** The link with a key in the latest mail to Bob whose subject matches. */
async function mailedLink(subject: RegExp) {
  await server.settled()
  // A turn mail waits a while for a player who has only just moved.
  await server.sweep(Date.now() + QUARTER_HOUR)
  const { messages } = (await server.guest.get(`/api/local/mail?to=${ADDRESS}`)).body
  const mail = messages.findLast((message) => subject.test(message.subject))
  return /http\S+#key=[\w-]+/.exec(mail.text)[0]
}

/** The Humans play well and the Demons rest after buying one warrior, so the game is short. */
async function nextChoice({ id, prompt, round, view, you: [seat] }) {
  const resting = seat === DEMONS && (round > 1 || view.warriors.some(isDemonic))
  const best = quickMove(gameById('claustrophobia'), await server.stateOf(id), seat, 1)
  const wanted = resting ? ['done', 'end', best] : [best]
  return wanted.flatMap((one) => prompt.choices.filter((choice) => choice.id === one))[0]
}

async function takeTurn(page) {
  let table = await tableOf(page)
  await catchUp(page, table.version)
  while (table.prompt) table = await tapChoice(page, await nextChoice(table))
  return table
}

test('two browsers play from an invite link to the result, by way of a turn mail', async () => {
  const host = await server.player('Ann')
  const scene = { game: 'claustrophobia', scenario: 'cleansing-with-fire' }
  const id = await server.game({ ...scene, seats: [host, 'open'], seed: SEED })
  const ann = await newPage()
  await signIn(ann, server.url, host.token)
  await ann.goto(`${server.url}/games/${id}`)
  const invite = await ann.getByLabel('Invite link', { exact: true }).inputValue()

  const chatApp = await newPage()
  // Without this browser's share of the luck, the seed alone settles every roll.
  await chatApp.route('**/join', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), entropy: undefined } }),
  )
  await chatApp.goto(invite)
  await chatApp.getByLabel('Your name').fill('Bob')
  await chatApp.getByRole('button', { name: 'Join the game' }).click()
  await chatApp.getByLabel('Email address').fill(ADDRESS)
  const asked = chatApp.waitForResponse('**/api/me/email')
  await chatApp.getByRole('button', { name: 'Mail me my turns' }).click()
  await asked
  await chatApp.goto(await mailedLink(/confirm/i))
  await chatApp.waitForURL((url) => url.hash === '')
  await chatApp.close()

  await catchUp(ann, (await host.table(id)).version)
  await ann.getByRole('button', { name: 'Quick' }).click()
  await ann.getByRole('region', { name: 'Pace' }).waitFor({ state: 'detached' })
  expect((await takeTurn(ann)).waitingOn).toEqual([DEMONS])
  await ann.getByText('Postern lets them know').waitFor()

  // The chat app's browser has forgotten Bob: the mail alone brings him to his seat.
  const bob = await newPage()
  await bob.goto(await mailedLink(/your turn/i))
  await catchUp(bob)
  let table = await tableOf(bob)
  expect(table.you).toEqual([DEMONS])
  while (table.status === 'playing') {
    table = await takeTurn(table.waitingOn.includes(HUMANS) ? ann : bob)
  }

  for (const page of [ann, bob]) {
    await catchUp(page, table.version)
    await page.getByRole('dialog').getByText(table.result.summary).waitFor()
  }
})
