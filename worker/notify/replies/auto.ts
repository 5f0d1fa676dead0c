import type { Viewer } from '../../engine/state.ts'
import type { AnswerJob, AutoJob, Job } from '../../jobs/job.ts'
import { commitJobs } from '../../jobs/outbox.ts'
import type { Services } from '../../services.ts'
import { untilSettled } from '../../statements.ts'
import { addBotMoves } from '../../tables/bot.ts'
import { Change } from '../../tables/change.ts'
import { readTable } from '../../tables/read.ts'
import { type StoredTable, seatsOf } from '../../tables/stored.ts'
import { isWaitingFor } from '../game-facts.ts'

/** Commits the job, and with it the change if that has moved the game on from `version`. */
export async function commitWith(
  services: Services,
  change: Change,
  version: number,
  job: Job,
): Promise<void> {
  if (change.table.version === version) return commitJobs(services, [job])
  const { statements, jobs } = change.batch()
  await commitJobs(services, [job], statements)
  services.newJobs.push(...jobs)
}

/**
 * The answer tells these moves, so the next turn mail starts after them. The time stays as it was:
 * someone who leaves a turn to the bot is not watching, and their next mail should not wait.
 */
function markAsTold({ progress: { marks }, version }: StoredTable, seats: Viewer): void {
  for (const seat of seats) {
    marks[seat] = { ...marks[seat], moved: { version, at: marks[seat]?.moved?.at ?? 0 } }
  }
}

/** One run of the bot in the player's place. A long turn goes on in a job, and the answer waits. */
export function commitAuto(
  services: Services,
  change: Change,
  answer: AnswerJob,
  round: number,
  version: number,
): Promise<void> {
  const { table } = change
  const goesOn = (now: StoredTable): boolean =>
    now.progress.round === round && isWaitingFor(now, answer.playerId)
  addBotMoves(services, change, seatsOf(table, answer.playerId), goesOn)
  // Looked up again, since a move may have made the players change seats.
  markAsTold(table, seatsOf(table, answer.playerId))
  const rest: AutoJob = { kind: 'auto', version: table.version, round, answer }
  return commitWith(services, change, version, goesOn(table) ? rest : answer)
}

/** If anyone has moved in the meantime, the bot stops and the player is told how things stand. */
export function runAutoJob(services: Services, { version, round, answer }: AutoJob): Promise<void> {
  return untilSettled(async () => {
    const table = await readTable(services, answer.gameId)
    if (table?.version !== version) return commitJobs(services, [answer])
    const change = new Change(services, table, seatsOf(table, answer.playerId))
    return commitAuto(services, change, answer, round, version)
  })
}
