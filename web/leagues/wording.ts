import type { League, LeagueFormat, LeagueStatus } from '../../worker/contract/leagues.ts'

export const FORMAT_NAMES: Record<LeagueFormat, string> = {
  'round-robin': 'Round robin',
  swiss: 'Swiss',
  knockout: 'Knockout',
  duplicate: 'Duplicate',
}

export const STATUS_NAMES: Record<LeagueStatus, string> = {
  open: 'Taking entries',
  playing: 'Under way',
  finished: 'Finished',
}

export function dayOf(instant: number): string {
  return new Date(instant).toLocaleDateString('en-GB', { dateStyle: 'medium' })
}

/** "1½" */
export function pointsText(points: number): string {
  return points % 1 === 0.5 ? `${Math.floor(points) || ''}½` : String(points)
}

export function nameIn({ standings }: League, playerId: string): string {
  return standings.find(({ player }) => player.id === playerId)?.player.name ?? 'A former player'
}
