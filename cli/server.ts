// The process that `postern serve` forks. It ends when its parent does, and takes workerd with it.
import { setTimeout as pause } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { type Runtime, startRuntime } from './runtime.ts'
import { type ServeOptions, serveOptions } from './serve-options.ts'

const SWEEP_PAUSE = 2000
const PREFIX = 'POSTERN_'

/** POSTERN_NAME in the environment is the Worker's variable NAME. */
function workerVariables(): Record<string, string> {
  return Object.fromEntries(
    Object.entries(process.env)
      .filter(([name]) => name.startsWith(PREFIX))
      .map(([name, value = '']) => [name.slice(PREFIX.length), value]),
  )
}

function reasonFor(error: unknown, { port }: ServeOptions): string {
  const message = error instanceof Error ? error.message : String(error)
  return /EADDRINUSE/.test(message)
    ? `Port ${port} is in use. Choose another with --port.`
    : message
}

function announce({ url, local }: Runtime, { data, publicUrl }: ServeOptions): void {
  console.log(`Postern is serving ${url}`)
  if (publicUrl) console.log(`Players reach it at ${publicUrl}`)
  if (local) console.log('Local mode: links work on this computer only, and mail stays here.')
  console.log(`Games are kept in ${data}`)
}

// Miniflare's exit hook stops workerd.
process.on('disconnect', () => process.exit(0))
process.on('SIGHUP', () => process.exit(0))

const options = serveOptions(process.argv.slice(2))
const root = fileURLToPath(new URL('../..', import.meta.url))
const runtime = await startRuntime({ ...options, root, variables: workerVariables() }).catch(
  (error: unknown) => {
    console.error(`postern: ${reasonFor(error, options)}`)
    process.exit(1)
  },
)
announce(runtime, options)

// Cron triggers do not fire outside Cloudflare. A sweep that waits on a receiver delays no other.
for (;;) {
  runtime.sweep(Date.now()).catch((error: unknown) => console.error(reasonFor(error, options)))
  await pause(SWEEP_PAUSE)
}
