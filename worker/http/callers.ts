import type { Player } from '../contract/players.ts'
import { signedInPlayer } from '../players/caller.ts'
import type { Depth } from '../tables/read.ts'
import { type PlayerVisit, seatedVisit } from '../tables/visit.ts'
import type { Call } from './route.ts'

export function callerOf({ services, credential }: Call<unknown, unknown>): Promise<Player> {
  return signedInPlayer(services, credential)
}

export async function playerIdOf(call: Call<unknown, unknown>): Promise<string> {
  return (await callerOf(call)).id
}

/** The game that the path names, as one of its players. */
export function seated(call: Call<unknown>, depth: Depth = 'head'): Promise<PlayerVisit> {
  return seatedVisit(call.services, call.credential, call.param('id'), depth)
}
