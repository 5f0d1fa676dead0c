import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'

/** Lower case, so that an id survives in an email address, and without look-alike letters. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz'

const encoder = new TextEncoder()

function spelled(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('')
}

function randomBytes(count: number): Uint8Array {
  return crypto.getRandomValues(new Uint8Array(count))
}

/** 16 characters, 80 bits. */
export function newId(): string {
  return spelled(randomBytes(16))
}

/** 32 characters, 160 bits. */
export function newToken(): string {
  return spelled(randomBytes(32))
}

export function newDiceSecret(): string {
  return bytesToHex(randomBytes(32))
}

export function hashOf(text: string): string {
  return bytesToHex(sha256(encoder.encode(text)))
}

/** 32 characters that only a holder of the key can compute. */
export function signature(key: string, message: string): string {
  return spelled(hmac(sha256, encoder.encode(key), encoder.encode(message)))
}

/** Compares hashes, so the time that it takes says nothing of the secret. */
export function isSameSecret(given: string, secret: string): boolean {
  return hashOf(given) === hashOf(secret)
}
