import { desc, eq } from 'drizzle-orm'
import { leagueMembers, leagues } from '../../db/schema/leagues.ts'
import type { League, LeagueRound, MyLeagues, Standing } from '../contract/leagues.ts'
import { type Credential, findCaller } from '../players/caller.ts'
import type { Services } from '../services.ts'
import { knownGame } from '../tables/create.ts'
import { deskOf, linkTo } from './desk.ts'
import { readLeagueLog } from './log.ts'
import { shownRating } from './ratings.ts'
import { obstacleToEntry } from './season/entry.ts'
import { outlookOf } from './season/outlook.ts'
import { matchPoints, rounded, tieWinner } from './season/points.ts'
import { isBye, isOver, isSealed, type Round } from './season/season.ts'
import { scenarioIn } from './season/settings.ts'
import { championsOf, type Line, standingsOf } from './season/standings.ts'
import { playerIn, readLeague, type StoredLeague } from './store.ts'

const MOST_LISTED = 100

function showRound({ season }: StoredLeague, round: Round): LeagueRound {
  const { settings } = season
  const playerIds = new Map(season.entrants.map(({ id, playerId }) => [id, playerId]))
  const playerOf = (id: string): string => playerIds.get(id) ?? ''
  const scenario = scenarioIn(settings, round.scenario)
  const sealed = isSealed(season, round)
  return {
    scenario: scenario.id,
    scenarioName: scenario.name,
    roles: scenario.seats(settings.tableSize).map(({ role }) => role),
    endsAt: round.endsAt,
    closed: round.closed,
    matches: round.matches.map((match) => {
      const isTie = settings.format === 'knockout'
      const winner = round.closed ? match.advances : isTie && tieWinner(season, match)
      return {
        players: match.entrants.map(playerOf),
        points: match.entrants.map((id) => (sealed ? 0 : rounded(matchPoints(match, id)))),
        bye: isBye(match),
        over: !sealed && isOver(match),
        advances: winner ? playerOf(winner) : null,
      }
    }),
    games: round.matches.flatMap(({ fixtures }, match) =>
      fixtures.flatMap(({ gameId: id, seats, result }) => {
        const shown = sealed ? undefined : result
        const points = shown?.points.map(rounded) ?? null
        const decided = shown?.decided ?? null
        return id ? [{ id, players: seats.map(playerOf), match, points, decided }] : []
      }),
    ),
  }
}

export function showStanding(league: StoredLeague, line: Line): Standing {
  const { entrant, rank, points, played, tieBreaks } = line
  const skill = league.people.get(entrant.playerId)?.skill
  return {
    player: playerIn(league, entrant.playerId),
    rank,
    points,
    division: (entrant.division ?? 0) + 1,
    status: entrant.status,
    played,
    tieBreaks,
    rating: skill ? shownRating(skill) : null,
  }
}

/** The league as it is stored now, for one player or for anybody. */
export async function showLeague(
  services: Services,
  id: string,
  playerId: string | null,
): Promise<League> {
  const [league, log] = await Promise.all([readLeague(services, id), readLeagueLog(services, id)])
  const { season } = league
  const { name, status, settings } = season
  const organises = playerId !== null && season.organisers.includes(playerId)
  const admits = settings.openEntry && !obstacleToEntry(season)
  const lines = standingsOf(season)
  return {
    id,
    name,
    game: settings.game,
    gameName: knownGame(settings.game).name,
    format: settings.format,
    status,
    settings,
    outlook: outlookOf(season, services.now),
    organisers: season.organisers.map((organiser) => playerIn(league, organiser)),
    invite: organises && admits ? linkTo(services, id, season.invite) : null,
    rounds: season.rounds.map((round) => showRound(league, round)),
    standings: lines.map((line) => showStanding(league, line)),
    champions: championsOf(season, lines).map((entrant) => playerIn(league, entrant.playerId)),
    log,
    season: season.number,
    previous: season.previous ?? null,
    next: season.next ?? null,
    desk: organises ? await deskOf(services, league) : null,
  }
}

/** A token that opens one game only is a spectator's here. */
export async function viewLeague(
  services: Services,
  credential: Credential,
  id: string,
): Promise<League> {
  const caller = await findCaller(services, credential)
  return showLeague(services, id, caller && !caller.scope ? caller.id : null)
}

export async function myLeagues({ db }: Services, playerId: string): Promise<MyLeagues> {
  const { id, name, game, status } = leagues
  const rows = await db
    .select({ id, name, game, status, role: leagueMembers.role })
    .from(leagueMembers)
    .innerJoin(leagues, eq(leagues.id, leagueMembers.leagueId))
    .where(eq(leagueMembers.playerId, playerId))
    .orderBy(desc(leagues.createdAt), leagueMembers.role)
    .limit(MOST_LISTED)
  const listings = rows.map(({ role, ...league }) => ({
    ...league,
    organiser: role === 'organiser',
  }))
  // Of a player's two rows for one league, the organiser's is the later and so is kept.
  return { leagues: [...new Map(listings.map((league) => [league.id, league])).values()] }
}
