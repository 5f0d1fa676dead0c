// Installs the build tools if they are missing, so that a fresh clone needs no earlier step.
import { execSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

const root = new URL('..', import.meta.url)
const { dependencies, devDependencies } = JSON.parse(readFileSync(new URL('package.json', root)))
const missing = Object.keys({ ...dependencies, ...devDependencies }).some(
  (name) => !existsSync(new URL(`node_modules/${name}/package.json`, root)),
)
if (missing) {
  // The last flags undo what an outer `npm install -g` or `npm pack --dry-run` hands down.
  const flags = '--include=dev --ignore-scripts --no-audit --no-fund'
  execSync(`npm ci ${flags} --global=false --dry-run=false --prefix=.`, {
    cwd: root,
    stdio: ['ignore', process.stderr, process.stderr],
  })
}
