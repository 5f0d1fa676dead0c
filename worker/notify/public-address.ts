import { isLoopback } from '../env.ts'

const PRIVATE_ENDINGS =
  /(^|\.)(localhost|local|localdomain|internal|intranet|lan|home|corp|private|arpa|onion)$/

function parsed(address: string): URL | null {
  try {
    return new URL(address)
  } catch {
    return null
  }
}

/**
 * Why Postern will not call this URL, or null if it will.
 * The URL parser has already rewritten every spelling of an IP address into its plain form.
 */
export function addressProblem(address: string, { local }: { local: boolean }): string | null {
  const url = parsed(address)
  if (!url) return 'That is not a URL. It should start with https://.'
  if (url.username || url.password) return 'The URL must not hold a user name or a password.'
  const isWeb = url.protocol === 'https:' || url.protocol === 'http:'
  if (local && isWeb && isLoopback(url.hostname)) return null
  if (url.protocol !== 'https:') return 'The URL must start with https://.'
  const host = url.hostname.replace(/\.+$/, '')
  if (host.startsWith('[') || /^[\d.]+$/.test(host)) {
    return 'The URL must name a public host, not an IP address.'
  }
  if (!host.includes('.') || PRIVATE_ENDINGS.test(host)) return 'The URL must name a public host.'
  return null
}
