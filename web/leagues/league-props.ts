import type { League, LeagueAct } from '../../worker/contract/leagues.ts'
import { send } from '../api/client.ts'

export interface LeagueProps {
  league: League
  /** Shows the league that an action answered with. */
  show(league: League): void
  refresh(): Promise<void>
}

export async function post(
  { league, show }: LeagueProps,
  action: string,
  body: object = {},
): Promise<void> {
  show(await send<League>('POST', `/api/leagues/${league.id}/${action}`, body))
}

export function act(props: LeagueProps, deed: LeagueAct): Promise<void> {
  return post(props, 'acts', deed)
}
