import { expect, test } from 'vitest'
import { catchUp } from '../leagues/scene.ts'
import { accessibilityFaults } from '../support/accessibility.ts'
import { accepted } from '../support/client.ts'
import { keyIn, mailTo } from '../support/mail.ts'
import { HOSTILE_NAME, heading, press, useSite } from './site.ts'

const { server, visit } = useSite()

test('an organiser runs a league from set-up to the next season', {
  timeout: 600_000,
}, async () => {
  const desk = await visit('/', undefined, { size: 'desktop' })
  await desk.getByRole('link', { name: 'Set up a league' }).click()
  await desk.getByLabel('Name of the league').fill('Winter tunnels')
  await desk.getByLabel('Game', { exact: true }).selectOption({ label: 'Claustrophobia' })
  await desk.getByLabel('Each pairing').selectOption({ label: 'One game' })
  await desk.getByLabel('If so many enter').selectOption({ label: '22 people' })
  await desk.getByText('could last over a year').waitFor()
  await desk.getByLabel('Your name').fill('Olga')
  await press(desk, 'Create the league')

  const guest = await visit(await desk.getByLabel('Link to enter').inputValue())
  await guest.getByLabel('Your name').fill(HOSTILE_NAME)
  await press(guest, 'Enter the league')
  await press(guest, 'Go to the league')

  const roster = Buffer.from('Club list\nName;E-mail\nZoë;zoe@club.example\nBo;none', 'latin1')
  const file = { name: 'club.csv', mimeType: 'text/csv', buffer: roster }
  await desk.getByLabel('A CSV file').setInputFiles(file)
  await desk.getByRole('cell', { name: 'Zoë', exact: true }).waitFor()
  await desk.getByText('Line 4 is skipped. "none" is not an email address.').waitFor()
  await press(desk, 'Invite 1 person')
  await desk.getByText('Has not accepted').waitFor()

  const [invitation] = await mailTo(server, 'zoe@club.example')
  const zoe = await visit(`${/http\S+(?=#)/.exec(invitation.text)}#key=${keyIn(invitation)}`)
  await press(zoe, 'Yes, I am Zoë')
  await press(zoe, 'Accept the invitation')
  await zoe.getByText('You are in').waitFor()

  await press(desk, 'Start the season')
  await press(desk, 'Start now')
  await desk.getByRole('radio', { name: 'Games' }).check()
  await press(desk, 'Adjudicate')
  await desk.getByLabel('Points for Zoë').selectOption({ label: '1' })
  await desk.getByLabel('Reason').fill('Agreed by both')
  await press(desk, 'Record the result')
  await desk.getByText('Won by Zoë.').waitFor()

  await catchUp(server)
  await guest.reload()
  const rows = guest.getByRole('region', { name: 'Standings' }).getByRole('rowheader')
  await rows.first().waitFor()
  expect(await rows.allInnerTexts()).toEqual([
    expect.stringContaining('Zoë'),
    expect.stringContaining(HOSTILE_NAME),
  ])
  expect(await accessibilityFaults(guest)).toEqual([])
  await guest.getByRole('radio', { name: 'Details' }).check()
  await guest.getByText(/Olga adjudicated .* Reason: Agreed by both/).waitFor()

  await desk.getByRole('radio', { name: 'Organise' }).check()
  await press(desk, 'Start next season')
  await heading(desk, 'Winter tunnels, season 2')
  const next = accepted(await server.guest.get(`/api${new URL(desk.url()).pathname}`))
  expect(next.standings.map(({ player }) => player.name)).toEqual(['Zoë', HOSTILE_NAME])
})
