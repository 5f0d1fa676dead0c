import axe from 'axe-core'
import type { Page } from 'playwright-core'
import { fullyLoaded } from './browser.ts'

interface Check extends axe.RunOptions {
  /** A selector, when the rest of the page has been checked already. */
  within?: string
}

/** What axe-core finds wrong with the page once it has loaded. */
export async function accessibilityFaults(page: Page, check: Check = {}) {
  await fullyLoaded(page)
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(axe.source)
  const { violations } = await page.evaluate(
    ({ within, ...options }) =>
      globalThis.axe.run(within ?? document, { ...options, resultTypes: ['violations'] }),
    check,
  )
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)
}

/** The faults of a dark page, then those of its light theme, then any sideways scrolling. */
export async function faultsInBothThemes(page: Page, within?: string) {
  const dark = await accessibilityFaults(page, { within })
  await page.emulateMedia({ colorScheme: 'light' })
  // The theme changes colours and nothing else.
  const runOnly = ['color-contrast', 'link-in-text-block']
  const light = await accessibilityFaults(page, { within, runOnly })
  await page.emulateMedia({ colorScheme: 'dark' })
  return [
    ...dark.map((fault) => `dark, ${fault}`),
    ...light.map((fault) => `light, ${fault}`),
    ...(await page.evaluate(tooWide)),
  ]
}

/** Runs in the page. The table is fixed to the screen, so its parts can overflow unseen by `html`. */
function tooWide() {
  const frames = 'html, main, .bar, .offers, .choice-list, dialog, .sheet-body, .log'
  return [...document.querySelectorAll(frames)]
    .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
    .map(({ localName, className }) => `${localName}.${className} scrolls sideways`)
}
