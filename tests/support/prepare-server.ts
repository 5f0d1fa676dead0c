import { mkdirSync } from 'node:fs'
import { bundleWorker } from '../../scripts/bundles.ts'
import { PROBED_WORKER } from './paths.ts'

/** Builds what `startServer` needs, for a command that runs outside Vitest and asks for no page. */
export async function prepareServer() {
  mkdirSync('dist/web', { recursive: true })
  await bundleWorker('tests/support/probed-worker.ts', PROBED_WORKER)
}
