import { resolve } from 'node:path'
import { parseArgs } from 'node:util'

export interface ServeOptions {
  port: number
  host: string
  data: string
  publicUrl?: string
}

function originOf(given: string): string {
  const url = URL.canParse(given) ? new URL(given) : null
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin
  throw new Error(`--public-url takes an address without a path, such as https://play.example.org`)
}

export function serveOptions(args: string[]): ServeOptions {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: '8787' },
      host: { type: 'string', default: 'localhost' },
      data: { type: 'string', default: '.data' },
      'public-url': { type: 'string' },
    },
  })
  const { port, host, data, 'public-url': publicUrl } = values
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535) {
    throw new Error(`--port takes a number from 0 to 65535, not "${port}"`)
  }
  return {
    port: Number(port),
    host,
    data: resolve(data),
    publicUrl: publicUrl === undefined ? undefined : originOf(publicUrl),
  }
}
