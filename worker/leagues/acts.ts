import type { League, LeagueAct } from '../contract/leagues.ts'
import type { Player } from '../contract/players.ts'
import { counted } from '../engine/phrases.ts'
import { Failure } from '../failure.ts'
import { newId } from '../secrets.ts'
import type { Services } from '../services.ts'
import { DAY } from '../time.ts'
import { dayOf, scoreLine } from './announcements.ts'
import { running } from './games.ts'
import { mention } from './log.ts'
import { organise } from './organise.ts'
import { unratingWrites } from './ratings.ts'
import { merge, withdraw } from './season/entry.ts'
import { tieWinner } from './season/points.ts'
import {
  type Entrant,
  type Fixture,
  isSealed,
  type Match,
  openRounds,
  placeOf,
  type Round,
  type Season,
} from './season/season.ts'
import { showLeague } from './show.ts'
import type { StoredLeague } from './store.ts'

type Act<Name> = Extract<LeagueAct, { act: Name }>

const LONGEST_EXTENSION = 365 * DAY

function presentEntrant(season: Season, playerId: string): Entrant {
  const entrant = placeOf(season, playerId)
  if (!entrant) throw new Failure('not-found', 'That player is not an entrant of this league.')
  if (season.status === 'finished') throw new Failure('not-now', 'This season is over.')
  if (entrant.status === 'withdrawn') throw new Failure('not-now', 'That entrant has withdrawn.')
  return entrant
}

function extend({ season }: StoredLeague, { endsAt }: Act<'extend'>): string | null {
  const rounds = openRounds(season)
  const present = Math.max(...rounds.map((round) => round.endsAt))
  if (rounds.length === 0) throw new Failure('not-now', 'No round is being played.')
  if (endsAt === present) return null
  if (endsAt < present || endsAt > present + LONGEST_EXTENSION) {
    throw new Failure('malformed', `Choose a day within the year after ${dayOf(present)}.`)
  }
  for (const round of rounds) round.endsAt = endsAt
  return `extended round ${season.rounds.length} to ${dayOf(endsAt)}`
}

function giveMoreTime({ season }: StoredLeague, { playerId, days }: Act<'more-time'>): string {
  const { id } = presentEntrant(season, playerId)
  if (!season.settings.daysPerTurn) throw new Failure('not-now', 'This league has no clock.')
  if (season.status !== 'playing') throw new Failure('not-now', 'No round is being played.')
  for (const { fixture } of running(season)) {
    if (!fixture.seats.includes(id)) continue
    fixture.moreDays = { ...fixture.moreDays, [id]: (fixture.moreDays?.[id] ?? 0) + days }
    fixture.stale = true
  }
  return `gave ${mention(playerId)} ${counted(days, 'more day')} to move`
}

function locate(season: Season, gameId: string): { round: Round; match: Match; fixture: Fixture } {
  for (const round of season.rounds) {
    for (const match of round.matches) {
      const fixture = match.fixtures.find((found) => found.gameId === gameId)
      if (fixture) return { round, match, fixture }
    }
  }
  throw new Failure('not-found', 'That game is not part of this league.')
}

function rule(league: StoredLeague, { gameId, points }: Act<'rule'>): string | null {
  const { season } = league
  const { format } = season.settings
  const { round, match, fixture } = locate(season, gameId)
  if (isSealed(season, round)) {
    throw new Failure('not-now', 'A duplicate game is hidden until its round closes. Rule then.')
  }
  if (points.length !== fixture.seats.length) {
    throw new Failure('malformed', `Give points for ${counted(fixture.seats.length, 'seat')}.`)
  }
  if (format !== 'duplicate' && points.some((value) => value > 1)) {
    throw new Failure('malformed', 'A game is worth at most 1 point to each player.')
  }
  if (String(fixture.result?.points) === String(points)) return null

  const earlier = fixture.result && scoreLine(league, fixture, ({ id }) => mention(id))
  if (!earlier) fixture.stale = true
  fixture.result = { points, decided: 'ruling' }
  if (format === 'knockout' && round.closed && tieWinner(season, match) !== match.advances) {
    if (round !== season.rounds.at(-1)) {
      throw new Failure('not-now', 'That would change who went through, and the next round is set.')
    }
    match.advances = tieWinner(season, match)
  }
  const game = `a game of round ${season.rounds.indexOf(round) + 1}`
  const score = scoreLine(league, fixture, ({ id }) => mention(id))
  return earlier ? `corrected ${game} from ${earlier} to ${score}` : `adjudicated ${game}: ${score}`
}

/** Does it, and says for the log what was done. Null means that nothing had to be. */
function perform(league: StoredLeague, act: LeagueAct): string | null {
  const { season } = league
  switch (act.act) {
    case 'extend':
      return extend(league, act)
    case 'more-time':
      return giveMoreTime(league, act)
    case 'rule':
      return rule(league, act)
    case 'withdraw':
      withdraw(season, presentEntrant(season, act.playerId))
      return `withdrew ${mention(act.playerId)}`
    case 'merge':
      if (act.playerId === act.into) throw new Failure('malformed', 'Choose two entrants.')
      merge(season, presentEntrant(season, act.playerId), presentEntrant(season, act.into))
      return `merged the second entry ${mention(act.playerId)} into ${mention(act.into)}`
    case 'seat-link':
      presentEntrant(season, act.playerId).code = newId()
      return `issued a new seat link for ${mention(act.playerId)}`
    case 'organiser-link':
      season.organiserCode = newId()
      return 'issued a link for another organiser'
  }
}

export async function actAsOrganiser(
  services: Services,
  caller: Player,
  id: string,
  act: LeagueAct,
): Promise<League> {
  await organise(services, caller, id, (league) => {
    const deed = perform(league, act)
    if (!deed) return null
    const writes = act.act === 'rule' ? unratingWrites(services, act.gameId) : []
    return { log: `${mention(caller.id)} ${deed}.`, reason: act.reason?.trim(), writes }
  })
  return showLeague(services, id, caller.id)
}
