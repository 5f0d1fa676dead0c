import { eq } from 'drizzle-orm'
import { players, tokens } from '../../db/schema/players.ts'
import type { Player, Scope } from '../contract/players.ts'
import { Failure } from '../failure.ts'
import type { Services } from '../services.ts'

/** Who is asking: a token yet to be looked up, a player proved some other way, or nobody. */
export type Credential = { tokenHash: string } | { playerId: string } | null

export interface Caller extends Player {
  scope: Scope
}

export function notSignedIn(): Failure {
  return new Failure('not-signed-in', 'Sign in first: give a name, or open your private link.')
}

export function outOfScope(): Failure {
  return new Failure(
    'out-of-scope',
    'The link that you came by opens one game only. Sign in by email or with your private link.',
  )
}

export async function findCaller({ db }: Services, credential: Credential): Promise<Caller | null> {
  if (!credential) return null
  const fields = { id: players.id, name: players.name }
  if ('playerId' in credential) {
    const [player] = await db
      .select(fields)
      .from(players)
      .where(eq(players.id, credential.playerId))
    return player ? { ...player, scope: null } : null
  }
  const [found] = await db
    .select({ ...fields, gameId: tokens.gameId })
    .from(tokens)
    .innerJoin(players, eq(players.id, tokens.playerId))
    .where(eq(tokens.hash, credential.tokenHash))
  if (!found) return null
  const { gameId, ...player } = found
  return { ...player, scope: gameId ? { gameId } : null }
}

/** The player, for what reaches beyond one game: a token with a scope is refused. */
export async function signedInPlayer(services: Services, credential: Credential): Promise<Player> {
  const caller = await findCaller(services, credential)
  if (!caller) throw notSignedIn()
  if (caller.scope) throw outOfScope()
  return { id: caller.id, name: caller.name }
}
