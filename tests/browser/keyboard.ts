import type { Page } from 'playwright-core'
import { expect } from 'vitest'
import type { Table } from '../../worker/contract/table.ts'
import type { OfferedChoice } from '../../worker/engine/choice.ts'
import { catchUp } from '../support/browser.ts'

const MOST_TABS = 400
/** A choice further down the list than this is found by typing. */
const MOST_ARROWS = 10

/** Presses a key until the focus is on a match of the selector. */
export async function keyTo(page: Page, selector: string, key = 'Tab') {
  const arrived = () => page.evaluate((one) => document.activeElement.matches(one), selector)
  for (let presses = 0; !(await arrived()); presses++) {
    if (presses > MOST_TABS) throw new Error(`${key} never reaches ${selector}`)
    await page.keyboard.press(key)
  }
}

/** From a newly opened game to its list of choices. */
export async function keyToList(page: Page) {
  await keyTo(page, '.skip')
  await page.keyboard.press('Enter')
  await page.locator('.choice-list :focus').waitFor()
}

/** Makes a choice from the open list, which must hold the focus already. */
export async function keyChoice(page: Page, { prompt }: Table, choice: OfferedChoice) {
  await page.locator('.choice-list :focus').waitFor()
  if (prompt.choices.indexOf(choice) > MOST_ARROWS) {
    const words = choice.label.match(/[a-z0-9]+/gi)
    await page.keyboard.type(words.slice(-2).join(' '))
  }
  await keyTo(page, `[data-choice="${choice.id}"]`, 'ArrowDown')

  const answered = page.waitForResponse((response) => response.url().endsWith('/moves'))
  await page.keyboard.press('Enter')
  if (choice.confirm) {
    await page.getByRole('dialog').waitFor()
    await keyTo(page, 'dialog .danger')
    await page.keyboard.press('Enter')
  }
  const response = await answered
  expect(response.request().postDataJSON().choice).toBe(choice.id)
  expect(response.status()).toBe(200)
  const table: Table = await response.json()
  await catchUp(page, table.version)
  return table
}
