import type { Env } from '../env.ts'

/** One household has a whole /64, so its last four groups do not make another visitor. */
function networkOf(address: string): string {
  if (!/^[\da-f:]+$/i.test(address)) return address
  const [head = [], tail = []] = address
    .toLowerCase()
    .split('::')
    .map((half) => half.split(':').filter(Boolean))
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0')
  return [...head, ...zeros, ...tail].slice(0, 4).join(':')
}

/** Who a rate limit counts against. Without a header that can be trusted, everyone is one visitor. */
export function visitorOf(request: Request, env: Env): string {
  const header = env.VISITOR_HEADER ?? 'cf-connecting-ip'
  // A proxy adds the address that it saw to the end of whatever the client sent.
  const address = header && request.headers.get(header)?.split(',').at(-1)?.trim()
  return address ? networkOf(address) : 'everyone'
}
