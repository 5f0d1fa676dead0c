import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { randomBytes, utf8ToBytes } from '@noble/hashes/utils.js'
import { fromBase64, toBase64 } from '../../base64.ts'

const SECRET_PREFIX = 'whsec_'

export function newWebhookSecret(): string {
  return SECRET_PREFIX + toBase64(randomBytes(32))
}

/** The Standard Webhooks headers. `sentAt` is the time of this attempt, which receivers check. */
export function signedHeaders(
  secret: string,
  id: string,
  sentAt: number,
  body: string,
): Record<string, string> {
  const timestamp = String(Math.floor(sentAt / 1000))
  const key = fromBase64(secret.slice(SECRET_PREFIX.length))
  const signature = hmac(sha256, key, utf8ToBytes(`${id}.${timestamp}.${body}`))
  return {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${toBase64(signature)}`,
  }
}
