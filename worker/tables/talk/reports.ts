import { desc, eq, lt } from 'drizzle-orm'
import { reports } from '../../../db/schema/talk.ts'
import type { NewReport, Reported, Reports } from '../../contract/talk.ts'
import { present } from '../../engine/state.ts'
import { RELEASE } from '../../release.ts'
import type { Services } from '../../services.ts'
import type { PlayerVisit } from '../visit.ts'

const PAGE = 20

/** The dice's secret stays out, so that a host who plays cannot foresee a roll. */
export async function reportProblem(
  { db, now }: Services,
  { table, you, playerId }: PlayerVisit,
  { text }: NewReport,
): Promise<Reported> {
  const { id: gameId, version } = table
  const { game, scenario, options } = table.charter
  const state = table.position?.state ?? null
  const position = JSON.stringify({ game, scenario, options, seats: you, state })
  const [saved] = await db
    .insert(reports)
    .values({ gameId, playerId, at: now, release: RELEASE, version, text, position })
    .returning({ id: reports.id })
  return present(saved, 'report')
}

export async function listReports({ db }: Services, before?: number): Promise<Reports> {
  const rows = await db
    .select()
    .from(reports)
    .where(before === undefined ? undefined : lt(reports.id, before))
    .orderBy(desc(reports.id))
    .limit(PAGE)
  return {
    reports: rows.map((row) => ({ ...row, position: JSON.parse(row.position) })),
    next: rows[PAGE - 1]?.id ?? null,
  }
}

export async function closeReport({ db }: Services, id: number): Promise<void> {
  await db.delete(reports).where(eq(reports.id, id))
}
