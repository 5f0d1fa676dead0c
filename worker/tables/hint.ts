import type { Hint } from '../contract/table.ts'
import { present } from '../engine/state.ts'
import { Failure } from '../failure.ts'
import type { Credential } from '../players/caller.ts'
import type { Services } from '../services.ts'
import { botChoice } from './bot.ts'
import { notYourTurn } from './move.ts'
import { promptAt } from './show.ts'
import { seatedVisit } from './visit.ts'

export async function giveHint(
  services: Services,
  credential: Credential,
  id: string,
): Promise<Hint> {
  const { table, you } = await seatedVisit(services, credential, id)
  if (table.charter.league) throw new Failure('illegal-choice', 'A league game gives no hints.')
  const choices = promptAt(table, you)?.choices ?? []
  const seat = choices[0]?.seat
  if (seat === undefined || !table.position) throw notYourTurn(table)
  const choice = botChoice(table, table.position.state, seat, Number(services.env.BOT_SEARCH ?? 0))
  const { label } = present(
    choices.find((listed) => listed.id === choice),
    'hinted choice',
  )
  return { version: table.version, choice, label }
}
