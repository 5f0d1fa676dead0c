import type { ForgetMemberJob } from '../jobs/job.ts'
import type { Services } from '../services.ts'
import { untilSettled } from '../statements.ts'
import { toPlayer } from './announcements.ts'
import { mention } from './log.ts'
import { withdraw } from './season/entry.ts'
import { hasAccount, readLeague, type StoredLeague } from './store.ts'
import { type Extras, updateLeague } from './update.ts'

/** Gives a league that has lost its last organiser to the first entrant who is still in it. */
function appointSuccessor(league: StoredLeague): Extras {
  const { season } = league
  const heir = season.entrants.find(
    ({ status, playerId }) => status === 'entered' && hasAccount(league, playerId),
  )
  if (!heir) return {}
  season.organisers.push(heir.playerId)
  // The roster's addresses were given to the old organiser, and to no entrant.
  for (const entrant of season.entrants) entrant.email = undefined
  const news = toPlayer(league, heir.playerId, {
    type: 'league.organiser',
    title: `You now organise ${season.name}.`,
    lines: ['Its last organiser has deleted their account. You can add another on its page.'],
  })
  return {
    log: `${mention(heir.playerId)} became an organiser, since the last one left.`,
    jobs: season.status === 'finished' ? [] : [news],
  }
}

/** Withdraws a player who has deleted their account, and drops the roster's address for them. */
export function runForgetMemberJob(
  services: Services,
  { leagueId, playerId }: ForgetMemberJob,
): Promise<void> {
  return untilSettled(async () => {
    const league = await readLeague(services, leagueId)
    const { season } = league
    for (const entrant of season.entrants.filter((place) => place.playerId === playerId)) {
      season.invited = season.invited.filter((address) => address !== entrant.email)
      entrant.email = undefined
      if (season.status !== 'finished' && entrant.status !== 'withdrawn') withdraw(season, entrant)
    }
    season.organisers = season.organisers.filter((organiser) => organiser !== playerId)
    const succession = season.organisers.length === 0 ? appointSuccessor(league) : {}
    await updateLeague(services, league, succession)
  })
}
