import { eq, sql } from 'drizzle-orm'
import { keys, players, tokens } from '../../db/schema/players.ts'
import type { KeyPreview, SignedIn, SignIn } from '../contract/players.ts'
import { Failure } from '../failure.ts'
import { hashOf } from '../secrets.ts'
import type { Services } from '../services.ts'
import { lostRace, type Statement, writeAll } from '../statements.ts'
import { draftToken } from './accounts.ts'
import { type Caller, type Credential, findCaller } from './caller.ts'
import { badKey, type Opening, openingOf } from './keys.ts'
import { mergeWrites, obstacleToMerging } from './merge.ts'

/** The player to fold into the key's, or the reason why there is none. */
async function planMerge(
  services: Services,
  current: Caller | null,
  opening: Opening,
): Promise<{ leaver: string } | { obstacle: string }> {
  if (!current || current.id === opening.player.id) {
    return { obstacle: 'To merge, sign in as one player and open a link of the other.' }
  }
  if (current.scope || opening.scope) {
    return { obstacle: "A turn notice's link opens one game, so it cannot merge players." }
  }
  const obstacle = await obstacleToMerging(services, current.id, opening.player.id)
  return obstacle ? { obstacle } : { leaver: current.id }
}

export async function previewKey(
  services: Services,
  credential: Credential,
  key: string,
): Promise<KeyPreview> {
  const opening = await openingOf(services, key)
  const current = await findCaller(services, credential)
  return {
    purpose: opening.purpose,
    player: opening.player,
    scope: opening.scope,
    current: current && { id: current.id, name: current.name },
    canMerge: 'leaver' in (await planMerge(services, current, opening)),
  }
}

function spendingWrites(
  { db }: Services,
  key: string,
  token: string,
  { player, address }: Opening,
): Statement[] {
  const isKey = eq(keys.hash, hashOf(key))
  return [
    // If another request has spent the key, this sets a null and so fails the whole batch.
    db
      .update(tokens)
      .set({ playerId: sql`(select ${player.id} from ${keys} where ${isKey})` })
      .where(eq(tokens.hash, hashOf(token))),
    db.delete(keys).where(isKey),
    db.update(players).set({ email: address }).where(eq(players.id, player.id)),
  ]
}

/** `keepCookie` means that the browser's present sign-in opens more than the new one. */
export async function signIn(
  services: Services,
  { credential, byCookie }: { credential: Credential; byCookie: boolean },
  { key, replace, merge }: SignIn,
  device: string | null = null,
): Promise<{ signedIn: SignedIn; keepCookie: boolean }> {
  const opening = await openingOf(services, key)
  const { player, scope } = opening
  const current = await findCaller(services, credential)
  if (byCookie && current && current.id !== player.id && !replace && !merge) {
    throw new Failure(
      'already-signed-in',
      `This browser is signed in as ${current.name}, and the link is for ${player.name}.`,
    )
  }

  const { token, write } = draftToken(services, player.id, scope, device)
  const writes = [write]
  if (opening.address) writes.push(...spendingWrites(services, key, token, opening))
  if (merge) {
    const plan = await planMerge(services, current, opening)
    if ('obstacle' in plan) throw new Failure('cannot-merge', plan.obstacle)
    writes.push(...(await mergeWrites(services, plan.leaver, player.id)))
  }
  await writeAll(services, writes).catch((error: unknown) => {
    throw lostRace(error) ? badKey() : error
  })
  const keepCookie = scope !== null && current?.id === player.id && !current.scope
  return { signedIn: { player, token, scope }, keepCookie }
}
