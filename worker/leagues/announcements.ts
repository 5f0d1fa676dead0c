import type { Player } from '../contract/players.ts'
import { listed } from '../engine/phrases.ts'
import type { MessageJob } from '../jobs/job.ts'
import type { Scheduled } from './games.ts'
import { rounded } from './season/points.ts'
import type { Developments } from './season/progress.ts'
import { isBye, type Round, stillIn } from './season/season.ts'
import { scenarioIn } from './season/settings.ts'
import { championsOf, standingsOf } from './season/standings.ts'
import { playerAt, playerIn, type StoredLeague } from './store.ts'

const PLAYERS_A_MESSAGE = 20

type News = Pick<MessageJob, 'type' | 'title' | 'lines' | 'data'>

function message({ id, revision }: StoredLeague, occasion: string, news: News): MessageJob {
  return {
    ...news,
    kind: 'message',
    id: `${news.type}:${id}:${revision}:${occasion}`,
    playerIds: [],
    path: `/leagues/${id}`,
    data: { leagueId: id, ...news.data },
  }
}

export function toEntrants(league: StoredLeague, news: News): MessageJob[] {
  const playerIds = stillIn(league.season).map(({ playerId }) => playerId)
  return Array.from({ length: Math.ceil(playerIds.length / PLAYERS_A_MESSAGE) }, (_, part) => ({
    ...message(league, `entrants-${part}`, news),
    playerIds: playerIds.slice(part * PLAYERS_A_MESSAGE, (part + 1) * PLAYERS_A_MESSAGE),
  }))
}

export function toPlayer(league: StoredLeague, playerId: string, news: News): MessageJob {
  return { ...message(league, playerId, news), playerIds: [playerId] }
}

export function dayOf(instant: number): string {
  return new Date(instant).toISOString().slice(0, 10)
}

function pairings(league: StoredLeague, round: Round): News {
  const { name, rounds, settings } = league.season
  const number = rounds.indexOf(round) + 1
  const scenario = scenarioIn(settings, round.scenario).name
  const joiner = settings.format === 'duplicate' ? ' with ' : ' v '
  const matches = round.matches.filter(({ entrants }) => entrants.length > 0)
  const players = matches.map(({ entrants }) => entrants.map((id) => playerAt(league, id)))
  return {
    type: 'league.pairings',
    title: `${name}, round ${number}: ${scenario}, until ${dayOf(round.endsAt)}.`,
    lines: matches.map((match, index) => {
      const names = players[index]?.map((player) => player.name).join(joiner) ?? ''
      return isBye(match) ? `${names} has a bye.` : names
    }),
    data: { round: number, endsAt: round.endsAt, matches: players },
  }
}

/** "Ann 1, Bob 0" */
export function scoreLine(
  league: StoredLeague,
  { seats, result }: Scheduled['fixture'],
  nameOf = (player: Player): string => player.name,
): string {
  const scores = seats.map(
    (id, seat) => `${nameOf(playerAt(league, id))} ${rounded(result?.points[seat] ?? 0)}`,
  )
  return [...new Set(scores)].join(', ')
}

function results(league: StoredLeague, ended: readonly Scheduled[]): News {
  return {
    type: 'league.results',
    title: `${league.season.name}: ${ended.length === 1 ? 'a result is' : 'results are'} in.`,
    lines: ended.map(({ fixture }) => scoreLine(league, fixture)),
    data: {
      results: ended.map(({ fixture }) => ({
        gameId: fixture.gameId,
        players: fixture.seats.map((id) => playerAt(league, id).id),
        points: fixture.result?.points.map(rounded) ?? [],
      })),
    },
  }
}

function standings(league: StoredLeague): News {
  const { season } = league
  const lines = standingsOf(season)
  const table = lines.map(({ entrant, rank, points }) => ({
    player: playerIn(league, entrant.playerId),
    rank,
    points,
    division: (entrant.division ?? 0) + 1,
  }))
  const champions = championsOf(season, lines).map(({ playerId }) => playerIn(league, playerId))
  const closed = season.rounds.filter((round) => round.closed).length
  const isOver = season.status === 'finished'
  return {
    type: isOver ? 'league.finished' : 'league.standings',
    title: isOver
      ? `${season.name} is won by ${listed(champions.map(({ name }) => name))}.`
      : `${season.name}: the standings after round ${closed}.`,
    lines: table.map(({ rank, player, points }) => `#${rank} ${player.name}: ${points}`),
    data: { standings: table, champions },
  }
}

/** The league's webhook hears everything. Entrants hear of their games by turn notices, and of the end. */
export function announcementsOf(
  league: StoredLeague,
  ended: readonly Scheduled[],
  { opened, closed, finished }: Developments,
): MessageJob[] {
  const finale = finished && standings(league)
  const personal = finale ? toEntrants(league, { ...finale, lines: finale.lines.slice(0, 10) }) : []
  if (!league.webhook) return personal
  // The standings are the first that anyone hears of a duplicate round's scores.
  const areSecret = league.season.settings.format === 'duplicate'
  const news = [
    ...(ended.length > 0 && !areSecret ? [results(league, ended)] : []),
    ...(closed.length > 0 ? [standings(league)] : []),
    ...opened.map((round) => pairings(league, round)),
  ]
  const groupId = league.id
  return [
    ...news.map((item, index) => ({ ...message(league, String(index), item), groupId })),
    ...personal,
  ]
}
