// npm run deploy
import { spawnSync } from 'node:child_process'
import { deploy, type Wrangler } from './deploy/steps.ts'

const wrangler: Wrangler = (args, { quiet }) => {
  const program = 'node_modules/wrangler/bin/wrangler.js'
  const { status, stdout } = spawnSync(process.execPath, [program, ...args], {
    encoding: 'utf8',
    stdio: ['inherit', quiet ? 'pipe' : 'inherit', 'inherit'],
  })
  return { ok: status === 0, output: stdout ?? '' }
}

try {
  deploy({ root: process.cwd(), wrangler, say: console.log })
} catch (error) {
  console.error(`\n${error instanceof Error ? error.message : error}`)
  process.exitCode = 1
}
