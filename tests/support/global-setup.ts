import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { bundleCommand, bundleWorker } from '../../scripts/bundles.ts'
import { PROBED_WORKER } from './paths.ts'

function pageIsCurrent() {
  if (!existsSync('dist/web/index.html')) return false
  const built = statSync('dist/web/index.html').mtimeMs
  const sources = ['web', 'scripts'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, String(file))),
  )
  return [...sources, 'vite.config.ts', 'package-lock.json'].every(
    (file) => statSync(file).mtimeMs < built,
  )
}

/** Games that tests make over HTTP get the same dice in every run. */
const seededSecrets = {
  name: 'seeded-secrets',
  setup(build) {
    const path = resolve('tests/support/seeded-secrets.ts')
    build.onResolve({ filter: /\/secrets\.ts$/ }, ({ importer }) =>
      /(tables.create|leagues.organise)\.ts$/.test(importer) ? { path } : null,
    )
  },
}

export async function setup() {
  if (pageIsCurrent()) await Promise.all([bundleWorker(), bundleCommand()])
  else {
    // In a process of its own, since Vite would take the test runner's NODE_ENV for the page's.
    execFileSync(process.execPath, ['scripts/run.mjs', 'scripts/build.ts'], {
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: 'inherit',
    })
  }
  await bundleWorker('tests/support/probed-worker.ts', PROBED_WORKER, [seededSecrets])
}
