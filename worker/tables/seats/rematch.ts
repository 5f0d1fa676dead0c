import type { NewSequel, Table } from '../../contract/table.ts'
import { bestBy } from '../../engine/preference.ts'
import { present } from '../../engine/state.ts'
import { Failure } from '../../failure.ts'
import { type Credential, outOfScope } from '../../players/caller.ts'
import type { Services } from '../../services.ts'
import { untilSettled } from '../../statements.ts'
import { Change } from '../change.ts'
import { draftTable, occupant } from '../create.ts'
import { countNewGame } from '../game-limit.ts'
import { seatName, tell } from '../news.ts'
import { readTable } from '../read.ts'
import { rolesAt, showTable } from '../show.ts'
import { type StoredSeat, type StoredTable, seatsOf } from '../stored.ts'
import { type PlayerVisit, seatedVisit, visit } from '../visit.ts'

/** Everyone moves along by the number of seats that puts the most of them on another side. */
function swapped(table: StoredTable): StoredSeat[] {
  const roles = rolesAt(table)
  const along = <T>(items: readonly T[], steps: number): T[] => [
    ...items.slice(steps),
    ...items.slice(0, steps),
  ]
  const changes = (steps: number): number =>
    along(roles, steps).filter(({ team }, seat) => team !== roles[seat]?.team).length
  return along(table.seats, bestBy([...roles.keys()].slice(1), changes) ?? 0)
}

/** The others' seats are left open: nobody is put on a clock without saying yes. */
async function offerRematch(
  services: Services,
  { table, you, playerId }: PlayerVisit,
  entropy: string[],
): Promise<string> {
  const { game, scenario, options, clock } = table.charter
  const seats = swapped(table).map((seat) => {
    if (seat.kind === 'bot') return 'bot'
    return seat.playerId === playerId ? { playerId } : 'open'
  })
  const plan = { game, scenario, options, clock, seats, entropy }
  const next = draftTable(services, { ...plan, creator: playerId })
  await countNewGame(services, playerId)
  const { statements, jobs } = next.batch()
  const change = new Change(services, table, [])
  table.progress.rematch = next.table.id
  change.writes.push(...statements)
  const others = table.seats.flatMap((seat) => seat.playerId ?? []).filter((id) => id !== playerId)
  tell(change, [...new Set(others)], {
    type: 'game.rematch',
    title: 'A rematch?',
    lines: [`${seatName(table, present(you[0], 'seat'))} offers a rematch, with sides swapped.`],
  })
  await change.commit()
  services.newJobs.push(...jobs)
  return next.table.id
}

async function acceptRematch(
  services: Services,
  { table, playerId }: PlayerVisit,
  next: StoredTable,
  entropy: string[],
): Promise<string> {
  if (seatsOf(next, playerId).length > 0) return next.id
  const free = swapped(table).flatMap((old, seat) =>
    old.playerId === playerId && next.seats[seat]?.kind === 'open' ? [seat] : [],
  )
  if (free.length === 0) throw new Failure('table-full', 'Your seat in the rematch is taken.')
  const change = new Change(services, next, [])
  for (const seat of free) change.seat(seat, occupant({ playerId }))
  next.charter.seed.entropy.push(...entropy)
  if (next.seats.every(({ kind }) => kind !== 'open')) change.start()
  await change.commit()
  return next.id
}

/** The first player to ask offers it, and each of the others accepts by asking too. */
export function rematch(
  services: Services,
  credential: Credential,
  id: string,
  { entropy }: NewSequel,
): Promise<Table> {
  return untilSettled(async () => {
    const visitor = await seatedVisit(services, credential, id)
    const { status, sealed, progress } = visitor.table
    if (visitor.scope) throw outOfScope()
    if (status !== 'finished' || sealed) {
      throw new Failure('not-allowed', 'A rematch has to wait until this game has its result.')
    }
    const values = entropy ? [entropy] : []
    const offered = progress.rematch ? await readTable(services, progress.rematch) : null
    const nextId =
      offered && offered.status !== 'cancelled'
        ? await acceptRematch(services, visitor, offered, values)
        : await offerRematch(services, visitor, values)
    return showTable(services, await visit(services, credential, nextId))
  })
}
