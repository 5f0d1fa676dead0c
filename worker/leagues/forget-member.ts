import type { ForgetMemberJob } from '../jobs/job.ts'
import type { Services } from '../services.ts'
import { untilSettled } from '../statements.ts'
import { withdraw } from './season/entry.ts'
import { readLeague } from './store.ts'
import { updateLeague } from './update.ts'

/** Withdraws a player who has deleted their account, and drops the roster's address for them. */
export function runForgetMemberJob(
  services: Services,
  { leagueId, playerId }: ForgetMemberJob,
): Promise<void> {
  return untilSettled(async () => {
    const league = await readLeague(services, leagueId)
    const { season } = league
    for (const entrant of season.entrants.filter((place) => place.playerId === playerId)) {
      entrant.email = undefined
      if (season.status !== 'finished' && entrant.status !== 'withdrawn') withdraw(season, entrant)
    }
    await updateLeague(services, league)
  })
}
