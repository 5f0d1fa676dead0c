import { expect, test } from 'vitest'
import type { Prompt } from '../../worker/engine/choice.ts'
import { lastNightOnEarth } from '../../worker/games/last-night-on-earth/game.ts'
import { inHeroTurn } from '../games/last-night-on-earth/night.ts'
import { accessibilityFaults } from '../support/accessibility.ts'
import { openGame, tapChoice, tapThing } from '../support/browser.ts'
import { useSite } from './site.ts'

const { server, visit } = useSite()

/** What gets on with the game soonest. No bot is asked, so that a better bot changes nothing here. */
function idleChoice({ choices }: Prompt) {
  return (
    choices.find(({ id }) => id === 'march') ??
    choices.find(({ pass }) => pass) ??
    choices.find(({ card, piece, place }) => !card && !piece && !place) ??
    choices[0]
  )
}

test('a full round of The Ritual is played by tapping, on a phone', async () => {
  const player = await server.player('Ann')
  const scene = { game: lastNightOnEarth.id, scenario: 'the-ritual' }
  const id = await server.game({ ...scene, seats: [player, player] })
  let table = await player.table(id)

  while (table.prompt.step !== 'deploy')
    table = await player.move(table, idleChoice(table.prompt).id)
  const page = await visit('about:blank', player)
  await openGame(page, server.url, id)
  expect(await page.locator('.building-name').count()).toBe(21)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390)
  expect(await accessibilityFaults(page)).toEqual([])

  const doors = table.view.doors.length
  table = await tapChoice(
    page,
    table.prompt.choices.find(({ piece }) => piece === 'door'),
  )
  expect(table.view.doors).toHaveLength(doors + 1)

  const steps = new Set()
  while (table.round < 2 && table.prompt) {
    const { step, choices } = table.prompt
    const byHand = !steps.has(step) && choices.find(({ piece, place }) => piece && place)
    steps.add(step)
    table = await tapChoice(page, byHand || idleChoice(table.prompt))
  }
  expect([...steps]).toEqual(expect.arrayContaining(['deploy', 'choose-pit', 'march']))
  // The dice are real, and Father Joseph can fall in the very first round.
  if (table.prompt) expect([...steps]).toContain('move-or-search')
  else expect(table.result).not.toBeNull()
}, 180_000)

test('Zombies in one space are a stack, and the one to be fought is a full-sized target', async () => {
  const game = inHeroTurn({ heroes: ['jake h6 ammo'], zombies: ['h6', 'h6', 'h6'] })
  expect(game.fight(6, 5, 1).until('act').ids()).toContain('fight-z2')
  const player = await server.player('Ann')
  const scene = { game: lastNightOnEarth.id, scenario: 'escape-in-the-truck' }
  const id = await server.game({ ...scene, seats: [player, player] })
  await server.setState(id, game.state)
  const page = await visit('about:blank', player)
  await openGame(page, server.url, id)

  expect(await page.locator('.map .badge').allTextContents()).toEqual(['×3'])
  for (const target of ['.map [data-thing="z2"] .reach', '[data-thing="jake-ammo"]']) {
    const { width, height } = await page.locator(target).boundingBox()
    expect(Math.min(width, height), target).toBeGreaterThanOrEqual(43.9)
  }
  await tapThing(page, 'z2', '[data-glow]')
  expect(await page.locator('.offers [data-choice="fight-z2"]').innerText()).toMatch(
    /\d+% to wound/,
  )
})
