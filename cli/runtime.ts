import { once } from 'node:events'
import { type AddressInfo, createServer, isIPv6 } from 'node:net'
import { dirname, join } from 'node:path'
import { Miniflare, type MiniflareOptions } from 'miniflare'
import { migrate } from './migrate.ts'

/** These repeat `wrangler.toml`, and a test holds them to it. */
export const WORKER_SETTINGS = {
  compatibilityDate: '2026-04-26',
  compatibilityFlags: ['nodejs_compat'],
  workerPaths: ['/api/*', '/join/*'],
}

export const SELF_HOSTED = {
  // Nothing limits a request's CPU or its queries here.
  BOT_MOVES: '500',
  CALL_LIMIT: '1000',
  // Miniflare passes on whatever CF-Connecting-IP a client sends.
  VISITOR_HEADER: '',
}

export interface RuntimeOptions {
  /** The folder that holds `dist/` and `db/`. */
  root: string
  data: string
  host: string
  /** 0 takes any free port. */
  port: number
  publicUrl?: string
  /** The Worker's variables, such as the mail settings. */
  variables?: Record<string, string>
  /** Another bundle than the built Worker. */
  script?: string
  /** Anything else for Miniflare, such as more bindings. */
  miniflare?: Partial<MiniflareOptions>
}

export interface Runtime {
  /** Where it listens. */
  url: string
  local: boolean
  miniflare: Miniflare
  /** Fires the cron trigger, and waits for the work that it starts. */
  sweep(time: number): Promise<void>
  stop(): Promise<void>
}

function listensOnLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1)$/i.test(host)
}

/** The Worker must know its URL before it starts, so the port is settled first. */
async function claimablePort(host: string, port: number): Promise<number> {
  const probe = createServer().listen(port, host)
  await once(probe, 'listening')
  const address = probe.address() as AddressInfo
  await once(probe.close(), 'close')
  return address.port
}

async function startOnce(options: RuntimeOptions): Promise<Runtime> {
  const { root, publicUrl, script = join(root, 'dist/worker/index.js') } = options
  const host = options.host === 'localhost' ? '127.0.0.1' : options.host
  const port = await claimablePort(host, options.port)
  const url = `http://${isIPv6(options.host) ? `[${options.host}]` : options.host}:${port}`
  const local = !publicUrl && listensOnLoopback(host)
  const { compatibilityDate, compatibilityFlags, workerPaths } = WORKER_SETTINGS
  const miniflare = new Miniflare({
    name: 'postern',
    host,
    port,
    cf: false,
    compatibilityDate,
    compatibilityFlags,
    modules: [{ type: 'ESModule', path: script }],
    modulesRoot: dirname(script),
    d1Databases: { DB: 'postern' },
    d1Persist: options.data,
    bindings: {
      ...SELF_HOSTED,
      ...options.variables,
      PUBLIC_URL: publicUrl ?? (local ? url : ''),
      LOCAL_MODE: local ? 'on' : 'off',
    },
    assets: {
      directory: join(root, 'dist/web'),
      binding: 'ASSETS',
      routerConfig: { has_user_worker: true, static_routing: { user_worker: workerPaths } },
      assetConfig: { not_found_handling: 'single-page-application' },
    },
    ...options.miniflare,
  } as MiniflareOptions)

  try {
    await migrate(await miniflare.getD1Database('DB'), join(root, 'db/migrations'))
    const worker = await miniflare.getWorker()
    const sweep = async (time: number): Promise<void> => {
      const { outcome } = await worker.scheduled({
        scheduledTime: new Date(time),
        cron: '* * * * *',
      })
      if (outcome !== 'ok') throw new Error(`The sweep ended with ${outcome}`)
    }
    return { url, local, miniflare, sweep, stop: () => miniflare.dispose() }
  } catch (error) {
    await miniflare.dispose().catch(() => null)
    throw error
  }
}

/** The built Worker on workerd, with its database on disk and migrated. */
export async function startRuntime(options: RuntimeOptions, attempts = 5): Promise<Runtime> {
  try {
    return await startOnce(options)
  } catch (error) {
    // Another program can take a free port between the probe and the start.
    const taken = options.port === 0 && /address.*in use/i.test(String(error))
    if (taken && attempts > 1) return startRuntime(options, attempts - 1)
    throw error
  }
}
