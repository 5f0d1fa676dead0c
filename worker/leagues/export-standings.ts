import Papa from 'papaparse'
import type { Services } from '../services.ts'
import { standingsOf, TIE_BREAKS } from './season/standings.ts'
import { showStanding } from './show.ts'
import { readLeague } from './store.ts'

/** Without it, Excel takes the file for Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff'

/** A spreadsheet that splits on semicolons starts a new cell there, whatever the quotes. */
function defused(name: string): string {
  return name.replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'")
}

export async function standingsCsv(services: Services, id: string): Promise<string> {
  const league = await readLeague(services, id)
  const { season } = league
  const tieBreaks = TIE_BREAKS[season.settings.format].map(({ name }) => name)
  const fields = ['Rank', 'Name', 'Points', 'Games', ...tieBreaks, 'Division', 'Rating', 'Status']
  const rows = standingsOf(season).map((line) => {
    const { rank, player, points, played, division, rating, status } = showStanding(league, line)
    return [rank, defused(player.name), points, played, ...line.tieBreaks, division, rating, status]
  })
  return `${BYTE_ORDER_MARK}${Papa.unparse([fields, ...rows])}\r\n`
}
