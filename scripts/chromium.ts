import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

/** The browser named by `CHROMIUM_PATH`, or else one on the PATH, or else Playwright's own. */
export function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PATH = '' } = process.env
  if (CHROMIUM_PATH) {
    if (existsSync(CHROMIUM_PATH)) return CHROMIUM_PATH
    throw new Error(`CHROMIUM_PATH is ${CHROMIUM_PATH}, and there is no such file.`)
  }
  const onPath = COMMANDS.flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name)))
  return [...onPath, chromium.executablePath()].find((file) => existsSync(file))
}
