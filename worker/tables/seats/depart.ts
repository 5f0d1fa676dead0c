import { and, eq, gt, isNull } from 'drizzle-orm'
import { seats } from '../../../db/schema/games.ts'
import type { DepartJob } from '../../jobs/job.ts'
import type { Services } from '../../services.ts'
import { untilSettled } from '../../statements.ts'
import { Change } from '../change.ts'
import { occupant } from '../create.ts'
import { playersBut } from '../news.ts'
import { readTable } from '../read.ts'
import { addResignation } from '../resign.ts'
import { seatsOf } from '../stored.ts'
import { addVoiding } from '../void.ts'
import { addSubstitution } from './substitute.ts'

function addDeparture(change: Change, playerId: string): void {
  const { table } = change
  const { status, charter, progress } = table
  const held = seatsOf(table, playerId).filter((seat) => !progress.marks[seat]?.resigned)
  const [heir] = playersBut(table, playerId)
  if (status === 'open') {
    for (const seat of held) change.seat(seat, occupant('open'))
    if (charter.creator !== playerId) return
    charter.creator = heir ?? null
    if (!heir) table.status = 'cancelled'
  } else if (charter.league) {
    for (const seat of held) addResignation(change, seat)
  } else if (status === 'playing') {
    if (!heir) addVoiding(change, 'The last player has left.')
    else for (const seat of held) addSubstitution(change, seat, 'bot')
  }
}

/** Takes a deleted player out of one unfinished game, and leaves the rest to the next job. */
export function runDepartJob(services: Services, { playerId, after }: DepartJob): Promise<void> {
  return untilSettled(async () => {
    const [next] = await services.db
      .select({ id: seats.gameId })
      .from(seats)
      .where(and(eq(seats.playerId, playerId), isNull(seats.endedAt), gt(seats.gameId, after)))
      .orderBy(seats.gameId)
      .limit(1)
    const table = next && (await readTable(services, next.id))
    if (!table) return
    const change = new Change(services, table, [])
    change.jobs.push({ kind: 'depart', playerId, after: table.id })
    addDeparture(change, playerId)
    await change.commit()
  })
}
