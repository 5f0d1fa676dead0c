import type { VNode } from 'preact'
import type { League, LeagueMatch, Standing } from '../../../worker/contract/leagues.ts'
import { useMe } from '../../api/me.ts'
import { pointsText } from '../wording.ts'
import { Scroller } from './scroller.tsx'

interface Column {
  heading: string
  title: string
  cell(playerId: string): string
}

/** Beyond this, a column for each opponent is too wide to read. */
const LARGEST_CROSS_TABLE = 24

function pointsOf(match: LeagueMatch, playerId: string): number {
  return match.points[match.players.indexOf(playerId)] ?? 0
}

function hasBegun({ over, points }: LeagueMatch): boolean {
  return over || points.some((value) => value > 0)
}

function opponentColumns({ rounds }: League, lines: Standing[]): Column[] {
  const matches = rounds.flatMap((round) => round.matches).filter(hasBegun)
  return lines.map(({ player }, index) => {
    const theirs = matches.filter(({ players }) => players.includes(player.id))
    return {
      heading: `#${index + 1}`,
      title: `Against ${player.name}`,
      cell(id) {
        const match = theirs.find(({ players }) => players.includes(id))
        if (id === player.id) return '×'
        return match ? pointsText(pointsOf(match, id)) : ''
      },
    }
  })
}

function roundColumns({ rounds, format }: League, lines: Standing[]): Column[] {
  const rowOf = (id: string): number => lines.findIndex(({ player }) => player.id === id) + 1
  return rounds.map(({ matches, scenarioName }, index) => ({
    heading: `R${index + 1}`,
    title: `Round ${index + 1}: ${scenarioName}`,
    cell(id) {
      const match = matches.find(({ players }) => players.includes(id))
      if (!match) return ''
      if (match.bye) return 'bye'
      const score = hasBegun(match) ? pointsText(pointsOf(match, id)) : '…'
      const rivals = match.players.filter((other) => other !== id && format !== 'duplicate')
      return rivals.length === 1 ? `${score} v #${rivals.map(rowOf)}` : score
    },
  }))
}

function resultColumns(league: League, lines: Standing[]): Column[] {
  const { format, settings } = league
  if (format === 'knockout') return []
  const isSquare = format === 'round-robin' && settings.tableSize === 2
  return isSquare && lines.length <= LARGEST_CROSS_TABLE
    ? opponentColumns(league, lines)
    : roundColumns(league, lines)
}

interface StandingsTableProps {
  league: League
  label: string
  /** One division's. */
  lines: Standing[]
}

export function StandingsTable({ league, label, lines }: StandingsTableProps): VNode {
  const me = useMe()
  const columns = resultColumns(league, lines)
  const isRated = lines.some(({ rating }) => rating !== null)
  return (
    <Scroller label={label}>
      <table class="league-table">
        <thead>
          <tr>
            <th>Rank</th>
            <th class="name">Player</th>
            <th>{league.format === 'knockout' ? 'Won' : 'Points'}</th>
            {columns.map(({ heading, title }) => (
              <th key={heading}>
                <abbr title={title}>{heading}</abbr>
              </th>
            ))}
            {league.outlook.tieBreaks.map(({ name }) => (
              <th key={name}>{name}</th>
            ))}
            {isRated && <th>Rating</th>}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ player, rank, points, status, tieBreaks, rating }, row) => (
            <tr key={player.id} class={player.id === me?.player.id ? 'own' : undefined}>
              <td>{rank}</td>
              <th scope="row" class="name">
                {player.name} {columns.length > 0 && <small>#{row + 1}</small>}{' '}
                {status !== 'entered' && <span class="tag">{status}</span>}
              </th>
              <td class="total">{pointsText(points)}</td>
              {columns.map(({ heading, cell }) => (
                <td key={heading} class="result">
                  {cell(player.id)}
                </td>
              ))}
              {tieBreaks.map((value, index) => (
                <td key={index}>{value}</td>
              ))}
              {isRated && <td>{rating}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  )
}
