import type { Env } from './env.ts'

/**
 * What one invocation may do. A deployed Worker's clock stands still while it computes, so CPU is
 * bounded by count.
 */
export interface Plan {
  /** Queries and outside calls. */
  calls: number
  botMoves: number
  /** Jobs other than the bots', after a request's own work and in a sweep. */
  jobs: { request: number; sweep: number }
  /** The games that one step of a league makes or alters. */
  leagueGames: number
}

/** 50 calls and 10 ms of CPU. `docs/performance.md` has the times behind these counts. */
const FREE_PLAN: Plan = { calls: 50, botMoves: 3, jobs: { request: 1, sweep: 2 }, leagueGames: 2 }

/** A host who sets `CALL_LIMIT` has left the free plan, and then only calls bound the jobs. */
export function planOf(env: Env): Plan {
  const botMoves = Math.max(1, Math.floor(Number(env.BOT_MOVES)) || FREE_PLAN.botMoves)
  const calls = Number(env.CALL_LIMIT)
  if (!calls) return { ...FREE_PLAN, botMoves }
  const leagueGames = Math.max(FREE_PLAN.leagueGames, Math.floor(calls / 3))
  return { calls, botMoves, jobs: { request: calls, sweep: calls }, leagueGames }
}
