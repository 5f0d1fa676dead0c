import axe from 'axe-core'
import type { Page } from 'playwright-core'
import { fullyLoaded } from './browser.ts'

/** What axe-core finds wrong with the page once it has loaded. */
export async function accessibilityFaults(page: Page, options: axe.RunOptions = {}) {
  await fullyLoaded(page)
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(axe.source)
  const { violations } = await page.evaluate(
    (given) => globalThis.axe.run({ ...given, resultTypes: ['violations'] }),
    options,
  )
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)
}
