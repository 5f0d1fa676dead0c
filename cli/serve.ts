import { fork } from 'node:child_process'
import { once } from 'node:events'
import { serveOptions } from './serve-options.ts'

/**
 * Node cannot clean up after its own SIGKILL, which would leave workerd holding the port.
 * A child can: it sees its parent go.
 */
export async function serve(args: string[]): Promise<number> {
  serveOptions(args)
  const server = fork(new URL('server.js', import.meta.url), args)
  let asked = false
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      asked = true
      if (server.connected) server.disconnect()
    })
  }
  const [code] = await once(server, 'exit')
  return asked ? 0 : (code ?? 1)
}
