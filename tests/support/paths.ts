import { join } from 'node:path'

/** npm runs every script from the project's root. */
export const ROOT = process.cwd()
export const PROBED_WORKER = join(ROOT, '.cache/probed-worker/index.js')
export const COMMAND = join(ROOT, 'dist/cli/postern.js')
