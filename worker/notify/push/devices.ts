import { and, eq } from 'drizzle-orm'
import { pushDevices, pushKeys } from '../../../db/schema/notices.ts'
import { fromBase64, toBase64Url } from '../../base64.ts'
import {
  MAX_PUSH_DEVICES,
  type PushDevice,
  type PushSubscriptionBody,
} from '../../contract/notices.ts'
import { present } from '../../engine/state.ts'
import { Failure } from '../../failure.ts'
import { hashOf } from '../../secrets.ts'
import type { Services } from '../../services.ts'
import { type Statement, writeAll } from '../../statements.ts'
import type { PushKeys } from '../audience.ts'
import { addressProblem } from '../public-address.ts'

const CURVE = { name: 'ECDSA', namedCurve: 'P-256' }

/** Makes the site's VAPID pair. Of two requests that do so at once, both get the first's. */
export async function createPushKeys({ db }: Services): Promise<PushKeys> {
  const pair = (await crypto.subtle.generateKey(CURVE, true, ['sign'])) as CryptoKeyPair
  const point = (await crypto.subtle.exportKey('raw', pair.publicKey)) as ArrayBuffer
  const { d } = (await crypto.subtle.exportKey('jwk', pair.privateKey)) as JsonWebKey
  const made = { publicKey: toBase64Url(new Uint8Array(point)), privateKey: present(d, 'key') }
  const [, [stored]] = await db.batch([
    db
      .insert(pushKeys)
      .values({ id: 1, ...made })
      .onConflictDoNothing(),
    db.select().from(pushKeys),
  ])
  return present(stored, 'push keys')
}

async function checkPublicKey(p256dh: string): Promise<void> {
  await crypto.subtle.importKey('raw', fromBase64(p256dh), CURVE, false, ['verify']).catch(() => {
    throw new Failure('malformed', '"keys.p256dh": That is not a P-256 public key.')
  })
}

export async function addDevice(
  services: Services,
  playerId: string,
  { endpoint, keys }: PushSubscriptionBody,
): Promise<PushDevice> {
  const { db } = services
  const problem = addressProblem(endpoint, { local: false })
  if (problem) throw new Failure('malformed', problem)
  await checkPublicKey(keys.p256dh)
  const id = hashOf(endpoint).slice(0, 16)
  const known = await db.select().from(pushDevices).where(eq(pushDevices.playerId, playerId))
  if (known.filter((device) => device.id !== id).length >= MAX_PUSH_DEVICES) {
    throw new Failure('too-many', `${MAX_PUSH_DEVICES} devices can get notices. Remove one first.`)
  }
  await db
    .insert(pushDevices)
    .values({ playerId, id, endpoint, ...keys })
    .onConflictDoUpdate({ target: [pushDevices.playerId, pushDevices.id], set: keys })
  return { id, endpoint }
}

export function deviceRemoval({ db }: Services, playerId: string, id: string): Statement {
  return db
    .delete(pushDevices)
    .where(and(eq(pushDevices.playerId, playerId), eq(pushDevices.id, id)))
}

export function removeDevice(services: Services, playerId: string, id: string): Promise<void> {
  return writeAll(services, [deviceRemoval(services, playerId, id)])
}
