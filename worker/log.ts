import { rootMessage } from './failure.ts'

type Fields = Record<string, string | number | boolean | string[] | undefined>

/** URLs, email addresses, IPv4 addresses, and anything as long as an id, a key or a token. */
const PRIVATE = /\w+:\/\/\S+|\S+@\S+|\b\d{1,3}(\.\d{1,3}){3}\b|[a-z\d]{16,}/gi

/** One line of JSON. The fields must be Postern's own words, never a user's. */
export function logWarning(event: string, fields: Fields): void {
  console.warn(JSON.stringify({ event, ...fields }))
}

/** An error's message can quote anything, so whatever looks private is blanked out. */
export function logFault(event: string, error: unknown, fields: Fields = {}): void {
  const message = rootMessage(error).slice(0, 1000).replace(PRIVATE, '…')
  const stack = error instanceof Error ? error.stack : undefined
  const frames = stack?.split('\n').filter((line) => /^ {4}at .*:\d+:\d+\)?$/.test(line))
  console.error(JSON.stringify({ event, ...fields, message, frames }))
}
