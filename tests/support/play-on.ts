import type { Table } from '../../worker/contract/table.ts'
import { accepted, type Client } from './client.ts'

/** Lets the bot play for a player who holds every seat, to the end or past this version. */
export async function playOn(player: Client, id: string, lastVersion = 20_000): Promise<Table> {
  let table = await player.table(id)
  while (table.status === 'playing' && table.version < lastVersion) {
    const { seat } = table.prompt.choices[0]
    table = accepted(await player.post(`/api/games/${id}/bot`, { seat }))
  }
  return table
}
