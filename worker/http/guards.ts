import { type Env, isLocal, isLoopback } from '../env.ts'
import { Failure } from '../failure.ts'

function hostOf(url: string, part: 'host' | 'hostname'): string {
  try {
    return new URL(url)[part]
  } catch {
    return ''
  }
}

function cameThroughProxy({ url, headers }: Request): boolean {
  const origin = headers.get('origin')
  if (!isLoopback(hostOf(url, 'hostname'))) return true
  if (origin && !isLoopback(hostOf(origin, 'hostname'))) return true
  return [...headers.keys()].some((name) => /^(forwarded$|x-forwarded-)/.test(name))
}

function isFromAnotherSite({ url, method, headers }: Request, env: Env): boolean {
  const site = headers.get('sec-fetch-site')
  if (site === 'same-origin') return false
  // Following a link from a mail or a chat is the one thing that another site may do.
  if (site && site !== 'none' && method !== 'GET' && method !== 'HEAD') return true
  const origin = headers.get('origin')
  if (!origin) return false
  const ours = [url, env.PUBLIC_URL || url].map((address) => hostOf(address, 'host'))
  return !ours.includes(hostOf(origin, 'host'))
}

/** Refuses what must not reach any route. */
export function checkProvenance(request: Request, env: Env): void {
  if (isLocal(env) && cameThroughProxy(request)) {
    throw new Failure(
      'not-local',
      'This server runs in local mode, for this computer only. To reach it through a tunnel ' +
        'or proxy, start it with --public-url and the address that players will use.',
    )
  }
  // Without a cookie too: another site's form could otherwise sign the browser in as a stranger.
  if (!/^Bearer +\S+$/i.test(request.headers.get('authorization') ?? '')) {
    if (!isFromAnotherSite(request, env)) return
    throw new Failure('cross-site', 'A request from another site needs a bearer token.')
  }
}
