import type { Context } from 'hono'
import { deleteCookie, getCookie, setCookie } from 'hono/cookie'
import { hashOf } from '../secrets.ts'

export const COOKIE = 'postern'

/** The longest that browsers allow. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60

export interface Session {
  credential: { tokenHash: string } | null
  byCookie: boolean
}

export function sessionOf(c: Context): Session {
  const bearer = c.req.header('authorization')?.match(/^Bearer +(\S+)$/i)?.[1]
  const token = bearer ?? getCookie(c, COOKIE)
  return { credential: token ? { tokenHash: hashOf(token) } : null, byCookie: !bearer }
}

export function keepToken(c: Context, siteUrl: string, token: string): void {
  setCookie(c, COOKIE, token, {
    httpOnly: true,
    sameSite: 'Lax',
    secure: siteUrl.startsWith('https:'),
    maxAge: COOKIE_SECONDS,
    path: '/',
  })
}

export function forgetToken(c: Context): void {
  deleteCookie(c, COOKIE, { path: '/' })
}
