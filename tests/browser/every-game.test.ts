import type { Page } from 'playwright-core'
import { describe, expect, test } from 'vitest'
import { quickMove } from '../../worker/engine/bot.ts'
import { seededLuck } from '../../worker/engine/luck.ts'
import { play } from '../../worker/engine/play.ts'
import { questionOf } from '../../worker/engine/question.ts'
import type { State } from '../../worker/engine/state.ts'
import { games } from '../../worker/games/index.ts'
import { faultsInBothThemes } from '../support/accessibility.ts'
import { catchUp, openGame } from '../support/browser.ts'
import { keyChoice, keyTo, keyToList } from './keyboard.ts'
import { press, useSite } from './site.ts'

const { server, visit } = useSite()

/** `KEYBOARD_MOVES=Infinity` with `--testTimeout=0` plays every game to its end, which takes minutes. */
const MOVES_AFTER_SET_UP = Number(process.env.KEYBOARD_MOVES ?? 12)
const MID_GAME_MOVES = 120

/** The menu's sheets that show a game's own words. The others are alike in every game. */
const OWN_SHEETS = ['Hint', 'Standing orders']
const COMMON_SHEETS = [
  'Turn notices',
  'Spectator link',
  'Private notes',
  'Report a problem',
  'Hand over or void',
  'Resign',
]

async function checkSheet(page: Page, name: string) {
  await page.getByRole('dialog').waitFor()
  expect.soft(await faultsInBothThemes(page, 'dialog'), name).toEqual([])
  await page.keyboard.press('Escape')
  await page.locator('dialog').waitFor({ state: 'detached' })
}

describe.each(games)('$name', (game) => {
  const [scenario] = game.scenarios

  /** One player holds every seat, so each move is the test's own. */
  async function newGame() {
    const player = await server.player('Ann')
    const seats = Array(Math.max(scenario.players.min, Math.min(2, scenario.players.max)))
    const id = await server.game({
      game: game.id,
      scenario: scenario.id,
      seats: seats.fill(player),
    })
    return { player, id }
  }

  /** Well into the game, or just before its end if the bot gets there sooner. */
  function midGame(state: State) {
    const inputs = { luck: seededLuck(1) }
    for (let moves = 0; moves < MID_GAME_MOVES; moves++) {
      const [{ seat }] = questionOf(game, state).offers
      const next = structuredClone(state)
      play(game, next, { seats: [seat], choice: quickMove(game, state, seat, moves) }, inputs)
      if (!questionOf(game, next)) break
      state = next
    }
    return state
  }

  test('is set up and played by keyboard alone', async () => {
    const { player, id } = await newGame()
    const page = await visit(`/games/${id}`, player, { size: 'narrow' })
    await catchUp(page)
    await keyTo(page, '[aria-label=Pace] .primary')
    await page.keyboard.press('Enter')
    await page.getByRole('region', { name: 'Pace' }).waitFor({ state: 'detached' })
    await keyToList(page)

    let table = await player.table(id)
    for (let played = 0; table.prompt && played < MOVES_AFTER_SET_UP; ) {
      if (table.round > 0) played++
      const { choices } = table.prompt
      const wanted = quickMove(game, await server.stateOf(id), choices[0].seat, table.version)
      const choice = choices.find((one) => one.id === wanted)
      table = await keyChoice(page, table, choice)
    }
    if (table.result) await page.getByRole('dialog').getByText(table.result.summary).waitFor()
    expect(table.round).toBeGreaterThan(0)
    expect(await faultsInBothThemes(page, table.result ? 'dialog' : '.bar')).toEqual([])
  })

  test('passes axe in mid-game, dark and light, and fits 360 px', async () => {
    const { player, id } = await newGame()
    await server.setState(id, midGame(await server.stateOf(id)))
    const page = await visit('about:blank', player, { size: 'narrow' })
    await openGame(page, server.url, id)
    expect.soft(await faultsInBothThemes(page), 'the table').toEqual([])

    // The map has been checked, and painting it behind each panel and sheet would take seconds.
    await page.locator('.map').evaluate((map: HTMLElement) => {
      map.hidden = true
    })
    const tabs = page.locator('.board-tabs > button')
    for (const tab of await tabs.all()) {
      if ((await tab.getAttribute('aria-expanded')) === 'true') continue
      await tab.click()
      expect
        .soft(await faultsInBothThemes(page, '.board-panels'), await tab.innerText())
        .toEqual([])
    }

    await page.locator('.map .piece').last().dispatchEvent('contextmenu')
    await checkSheet(page, 'a piece')
    await page.locator('.goal').click()
    await checkSheet(page, 'the goal')
    await press(page, 'Log')
    await checkSheet(page, 'the log')
    await press(page, 'Menu')
    await checkSheet(page, 'the menu')
    for (const name of game === games[0] ? [...OWN_SHEETS, ...COMMON_SHEETS] : OWN_SHEETS) {
      await press(page, 'Menu')
      await press(page, name)
      await page.locator('dialog .table-seats').waitFor({ state: 'detached' })
      await checkSheet(page, name)
    }

    await press(page, 'Menu')
    await press(page, 'Resign')
    await page.locator('dialog .danger').click()
    await page.locator('.verdict').waitFor()
    await checkSheet(page, 'the result')
  })
})
