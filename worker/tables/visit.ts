import type { Seat } from '../engine/state.ts'
import { Failure } from '../failure.ts'
import { type Credential, notSignedIn, outOfScope } from '../players/caller.ts'
import type { Services } from '../services.ts'
import { type Depth, readWithToken } from './read.ts'
import { type StoredTable, seatsOf } from './stored.ts'

/** A game, and who is looking at it. */
export interface Visit {
  table: StoredTable
  /** Null for someone who is not signed in, or whose token is for another game. */
  playerId: string | null
  /** The game that the token is confined to. */
  scope: string | null
  /** The visitor's seats. */
  you: Seat[]
}

export interface PlayerVisit extends Visit {
  playerId: string
}

/** As a player or a spectator. A sealed game does not exist for anyone but its players. */
export async function visit(
  services: Services,
  credential: Credential,
  id: string,
  depth: Depth = 'whole',
): Promise<Visit> {
  const tokenHash = credential && 'tokenHash' in credential ? credential.tokenHash : ''
  const reading = await readWithToken(services, { id, tokenHash }, depth)
  const proved = credential && 'playerId' in credential ? credential.playerId : null
  const [holder, scope] = reading?.holder ?? [proved, null]
  const playerId = scope === null || scope === id ? holder : null
  const you = reading ? seatsOf(reading.table, playerId) : []
  if (!reading || (reading.table.sealed && you.length === 0)) {
    throw new Failure('not-found', 'There is no such game. Check that the link is whole.')
  }
  return { table: reading.table, playerId, scope, you }
}

/** The same visit after a move, which may have made the players change seats. */
export function reseated(visitor: Visit): Visit {
  return { ...visitor, you: seatsOf(visitor.table, visitor.playerId) }
}

export function asPlayer(visitor: Visit): PlayerVisit {
  const { playerId } = visitor
  if (!playerId) throw visitor.scope ? outOfScope() : notSignedIn()
  return { ...visitor, playerId }
}

export function notSeated(): Failure {
  return new Failure('not-seated', 'You have no seat in this game.')
}

/** As one of its players. */
export async function seatedVisit(
  services: Services,
  credential: Credential,
  id: string,
  depth: Depth = 'whole',
): Promise<PlayerVisit> {
  const visitor = asPlayer(await visit(services, credential, id, depth))
  if (visitor.you.length === 0) throw notSeated()
  return visitor
}
