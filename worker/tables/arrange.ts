import type { Table } from '../contract/table.ts'
import { Failure } from '../failure.ts'
import type { Credential } from '../players/caller.ts'
import type { Services } from '../services.ts'
import { untilSettled } from '../statements.ts'
import { Change } from './change.ts'
import { notYourTurn } from './move.ts'
import { showTable } from './show.ts'
import { type StoredTable, seatsOf } from './stored.ts'
import { type PlayerVisit, seatedVisit } from './visit.ts'

/** Something other than a move that a player does to a game in play. */
export type Arrangement = (change: Change, visitor: PlayerVisit, services: Services) => void

export function arrange(
  services: Services,
  credential: Credential,
  id: string,
  arrangement: Arrangement,
): Promise<Table> {
  return untilSettled(async () => {
    const visitor = await seatedVisit(services, credential, id)
    const { table, playerId } = visitor
    if (table.status !== 'playing') throw notYourTurn(table)
    const you = seatsOf(table, playerId).filter((seat) => !table.progress.marks[seat]?.resigned)
    if (you.length === 0) throw new Failure('not-allowed', 'You have resigned from this game.')
    const change = new Change(services, table, you)
    arrangement(change, { ...visitor, you }, services)
    await change.commit()
    return showTable(services, visitor)
  })
}

export function refuseInLeague({ charter }: StoredTable): void {
  if (charter.league) throw new Failure('not-allowed', "In a league, ask the league's organiser.")
}
