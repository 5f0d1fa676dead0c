import { counted } from '../engine/phrases.ts'
import type { Job, LeagueJob } from '../jobs/job.ts'
import { addJob } from '../jobs/outbox.ts'
import type { Occasion } from '../jobs/work.ts'
import { planOf } from '../plan.ts'
import type { Services } from '../services.ts'
import { lostRace, type Statement, writeAll } from '../statements.ts'
import { announcementsOf } from './announcements.ts'
import {
  gameIds,
  makeGame,
  neglected,
  running,
  tendGames,
  unmade,
  unsealingWrite,
} from './games.ts'
import { logWrite } from './log.ts'
import { ratingWrites } from './ratings.ts'
import { advance } from './season/progress.ts'
import { openRounds } from './season/season.ts'
import { leagueWrites, readLeague, type StoredLeague } from './store.ts'

/** Whatever must succeed or fail with an update. */
export interface Extras {
  log?: string
  /** The organiser's own words for what is logged. */
  reason?: string
  writes?: Statement[]
  jobs?: Job[]
}

/** Lets the sweep finish making a round before it sends the notices of the games made so far. */
const BEFORE_ALL_ELSE = 0
const QUERIES_PER_UPDATE = 3

function deadlineWrites({ now }: Services, { id, season }: StoredLeague): Statement[] {
  const deadlines = new Set(openRounds(season).map(({ endsAt }) => endsAt))
  return [...deadlines]
    .filter((at) => at > now)
    .map((at) => addJob({ kind: 'league', leagueId: id, cause: `deadline-${at}` }, at))
}

/**
 * Moves the league on by one bounded step, and writes it with its games and jobs in one batch. The
 * step follows from what is stored, so one that is repeated, or lost in a crash, does no harm.
 */
export async function updateLeague(
  services: Services,
  league: StoredLeague,
  { log, reason, writes = [], jobs = [] }: Extras = {},
): Promise<void> {
  const { now } = services
  const { id, season } = league
  const { changes, ended } = await tendGames(services, season)
  const news = advance(season, now)
  const room = planOf(services.env).leagueGames - changes.length
  for (const due of unmade(season).slice(0, room)) {
    changes.push(makeGame(services, league, due))
  }
  const batches = changes.map((change) => change.batch())
  const rated = ratingWrites(services, league, news.closed)
  const messages = [...jobs, ...announcementsOf(league, ended, news)]
  const hasMoreToDo = unmade(season).length + neglected(season, now).length > 0
  const sequel: Job[] = hasMoreToDo
    ? [{ kind: 'league', leagueId: id, cause: `step-${league.revision}` }]
    : []
  const dropped = `Withdrawn for never accepting: ${counted(news.dropped.length, 'entrant')}.`
  const revealed = season.settings.format === 'duplicate' ? news.closed : []

  await writeAll(services, [
    ...leagueWrites(services, league),
    ...writes,
    ...batches.flatMap(({ statements }) => statements),
    ...revealed.map((round) => unsealingWrite(services, round)),
    ...rated,
    ...(log ? [logWrite(services, id, log, reason)] : []),
    ...(news.dropped.length > 0 ? [logWrite(services, id, dropped)] : []),
    ...deadlineWrites(services, league),
    ...sequel.map((job) => addJob(job, BEFORE_ALL_ELSE)),
    ...messages.map((job) => addJob(job, now)),
  ])
  services.newJobs.unshift(...sequel)
  services.newJobs.push(...messages, ...batches.flatMap((batch) => batch.jobs))
}

function isCalledFor({ season }: StoredLeague, { gameId }: LeagueJob, now: number): boolean {
  if (gameId) return gameIds(running(season)).includes(gameId)
  return unmade(season).length + neglected(season, now).length > 0
}

export async function runLeagueJob(
  services: Services,
  job: LeagueJob,
  { allowance }: Occasion,
): Promise<void> {
  for (;;) {
    const league = await readLeague(services, job.leagueId)
    if (!isCalledFor(league, job, services.now)) return
    try {
      return await updateLeague(services, league)
    } catch (error) {
      if (!lostRace(error) || !allowance.take(QUERIES_PER_UPDATE)) throw error
    }
  }
}
