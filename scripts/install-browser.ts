import { spawnSync } from 'node:child_process'
import { findChromium } from './chromium.ts'

function run(command: string, ...args: string[]): void {
  spawnSync(command, args, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  })
}

function installWithApt(): void {
  console.log('Installing Chromium with apt, for the browser tests.')
  run('apt-get', 'update', '-qq')
  run('apt-get', 'install', '-qq', '-y', '--no-install-recommends', 'chromium', 'fonts-liberation')
}

function installWithPlaywright(): void {
  console.log("Downloading Playwright's Chromium, for the browser tests.")
  run(process.execPath, 'node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium')
}

if (!findChromium() && process.getuid?.() === 0) installWithApt()
if (!findChromium()) installWithPlaywright()
if (!findChromium()) {
  console.error(
    'The browser tests need Chromium, and none could be found or installed. ' +
      'Install Chromium or Chrome, or set CHROMIUM_PATH to its program.',
  )
  process.exitCode = 1
}
