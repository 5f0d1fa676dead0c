/** The bindings. `wrangler.toml` declares them for Cloudflare, and `cli/runtime.ts` elsewhere. */
export interface Env {
  DB: D1Database
  ASSETS: Fetcher
  /** The site's address. Links in mail are built from it, and never from a request. */
  PUBLIC_URL?: string
  /** 'on' only when `postern serve` listens on loopback with no public URL. */
  LOCAL_MODE?: string
  /** How many moves a bot may imagine for each that it makes. Without it, bots play on instinct. */
  BOT_SEARCH?: string
  /** The most moves that bots make in one invocation. The default suits the free plan's CPU. */
  BOT_MOVES?: string
  /** The header that holds a visitor's address: Cloudflare's by default, and none if empty. */
  VISITOR_HEADER?: string
  /** The queries and outside calls that a paid plan allows an invocation. See `plan.ts`. */
  CALL_LIMIT?: string
  /** A long secret. Whoever sends it as a bearer token may read the reported problems. */
  HOST_KEY?: string
  /** The bare address that mail is sent from. Mail also needs `EMAIL` or `RESEND_KEY`. */
  MAIL_FROM?: string
  EMAIL?: SendEmail
  RESEND_KEY?: string
  /** An address that is routed to this Worker with its subaddresses. It allows moves by reply. */
  REPLY_ADDRESS?: string
}

export function isLocal(env: Env): boolean {
  return env.LOCAL_MODE === 'on'
}

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|\[::1\])$/i.test(hostname)
}
