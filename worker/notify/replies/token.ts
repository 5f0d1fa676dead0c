import type { Prompt } from '../../engine/choice.ts'
import type { Seat } from '../../engine/state.ts'
import { type Env, isLocal } from '../../env.ts'
import { hashOf, isSameSecret, signature } from '../../secrets.ts'
import type { Services } from '../../services.ts'
import type { StoredTable } from '../../tables/stored.ts'
import { DAY } from '../../time.ts'
import type { Recipient } from '../audience.ts'

export const TOKEN_DAYS = 30
const LONGEST_LOCAL_PART = 64
const LOCAL_ADDRESS = 'play@postern.localhost'
const TOKEN = /\+(\w{16})-(\w)-(\w{1,4})-(\w{1,4})-(\w{4})-(\w{20})@[^@]+$/

/** What a reply address says. Nothing is stored: its signature makes it true. */
export interface ReplyToken {
  gameId: string
  seat: Seat
  version: number
  /** When it was mailed, in days since 1970. */
  day: number
  /** Of the choices as they were printed, which a new release may reorder at the same version. */
  print: string
  signed: string
}

export function printOf({ choices }: Prompt): string {
  return hashOf(choices.map(({ id }) => id).join(' ')).slice(0, 4)
}

function claims({ gameId, seat, version, day, print }: Omit<ReplyToken, 'signed'>): string {
  return [gameId, ...[seat, version, day].map((number) => number.toString(36)), print].join('-')
}

function sign({ signingKey }: Recipient, token: Omit<ReplyToken, 'signed'>): string {
  return signature(signingKey, `reply ${claims(token)}`).slice(0, 20)
}

function inbox(env: Env): string | undefined {
  return isLocal(env) ? LOCAL_ADDRESS : env.REPLY_ADDRESS?.toLowerCase()
}

/** Null if this site takes no replies. */
export function replyAddress(
  { env, now }: Services,
  { id: gameId, version }: StoredTable,
  recipient: Recipient,
  prompt: Prompt,
): string | null {
  const [name, domain] = inbox(env)?.split('@') ?? []
  const seat = prompt.choices[0]?.seat
  if (!name || !domain || seat === undefined) return null
  const token = { gameId, seat, version, day: Math.floor(now / DAY), print: printOf(prompt) }
  const localPart = `${name}+${claims(token)}-${sign(recipient, token)}`
  return localPart.length <= LONGEST_LOCAL_PART ? `${localPart}@${domain}` : null
}

/** Reads the address without checking it. Mail servers may have changed its case. */
export function tokenIn(address: string): ReplyToken | null {
  const [, gameId, seat, version, day, print, signed] = TOKEN.exec(address.toLowerCase()) ?? []
  if (!gameId || !print || !signed) return null
  const number = (digits = ''): number => Number.parseInt(digits, 36)
  return { gameId, seat: number(seat), version: number(version), day: number(day), print, signed }
}

export function isSignedFor(recipient: Recipient, token: ReplyToken): boolean {
  return isSameSecret(token.signed, sign(recipient, token))
}

export function hasExpired({ day }: ReplyToken, now: number): boolean {
  return Math.floor(now / DAY) - day > TOKEN_DAYS
}
