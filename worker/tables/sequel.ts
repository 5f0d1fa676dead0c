import type { NewSequel, Table } from '../contract/table.ts'
import { Failure } from '../failure.ts'
import { type Credential, outOfScope } from '../players/caller.ts'
import type { Services } from '../services.ts'
import { untilSettled } from '../statements.ts'
import { Change } from './change.ts'
import { draftTable } from './create.ts'
import { countNewGame } from './game-limit.ts'
import { scenarioAt, showTable } from './show.ts'
import { type PlayerVisit, seatedVisit, visit } from './visit.ts'

async function createSequel(
  services: Services,
  { table, playerId }: PlayerVisit,
  entropy: string | undefined,
): Promise<string> {
  const { game, position, charter, progress } = table
  const sequel = progress.sequel && position && game.sequel?.(position.state)
  if (!sequel || table.sealed) {
    throw new Failure('no-sequel', 'Nothing follows from this game. Start a new one.')
  }
  const known = scenarioAt(table, sequel.scenario).options
  const kept = known.filter(({ id, values }) =>
    values.some(({ value }) => value === charter.options[id]),
  )
  const next = draftTable(services, {
    ...sequel,
    game: game.id,
    options: Object.fromEntries(kept.map(({ id }) => [id, charter.options[id]])),
    seats: table.seats.map((seat) =>
      seat.playerId && !seat.departed ? { playerId: seat.playerId } : 'bot',
    ),
    clock: charter.league ? null : charter.clock,
    creator: playerId,
    entropy: entropy ? [entropy] : [],
  })
  await countNewGame(services, playerId)
  const { statements, jobs } = next.batch()
  const change = new Change(services, table, [])
  progress.sequel = { scenario: sequel.scenario, id: next.table.id }
  change.writes.push(...statements)
  await change.commit()
  services.newJobs.push(...jobs)
  return next.table.id
}

/** A game has one sequel, whichever of its players ask for it and however often. */
export function startSequel(
  services: Services,
  credential: Credential,
  id: string,
  { entropy }: NewSequel,
): Promise<Table> {
  return untilSettled(async () => {
    const visitor = await seatedVisit(services, credential, id)
    if (visitor.scope) throw outOfScope()
    const sequelId =
      visitor.table.progress.sequel?.id ?? (await createSequel(services, visitor, entropy))
    return showTable(services, await visit(services, credential, sequelId))
  })
}
