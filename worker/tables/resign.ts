import type { Table } from '../contract/table.ts'
import { resign } from '../engine/play.ts'
import type { Seat } from '../engine/state.ts'
import type { Credential } from '../players/caller.ts'
import type { Services } from '../services.ts'
import { untilSettled } from '../statements.ts'
import { Change } from './change.ts'
import { occupant } from './create.ts'
import { playersBut, tell } from './news.ts'
import { rolesAt, showTable } from './show.ts'
import { hasEnded, type StoredTable } from './stored.ts'
import { asPlayer, notSeated, visit } from './visit.ts'

function hasTeamMate(table: StoredTable, leaver: Seat): boolean {
  const roles = rolesAt(table)
  return table.seats.some(
    ({ kind, playerId }, seat) =>
      kind === 'player' &&
      playerId !== table.seats[leaver]?.playerId &&
      roles[seat]?.team === roles[leaver]?.team &&
      !table.progress.marks[seat]?.resigned,
  )
}

/** Takes a seat out of a game in play. If a team-mate remains, the bot plays on in its place. */
export function addResignation(change: Change, seat: Seat): void {
  const { table } = change
  const { marks } = table.progress
  if (table.status !== 'playing' || marks[seat]?.resigned) return
  if (hasTeamMate(table, seat)) {
    change.seat(seat, occupant('bot'))
    const text = `The bot takes over a seat whose player resigned: ${rolesAt(table)[seat]?.role}.`
    change.announce({ kind: 'resign', seat }, text)
  } else {
    marks[seat] = { ...marks[seat], resigned: true }
    change.intervene({ kind: 'resign', seat }, (state, inputs) =>
      resign(table.game, state, seat, inputs),
    )
    // Bots do not play on for a team that its last player has given up.
    const roles = rolesAt(table)
    for (const [mate, { kind }] of table.seats.entries()) {
      const isLeftBehind = kind === 'bot' && roles[mate]?.team === roles[seat]?.team
      if (isLeftBehind && !hasTeamMate(table, mate)) addResignation(change, mate)
    }
  }
}

/** Before the start, the game's creator cancels it, and anyone else gives their seat back. */
export function resignGame(services: Services, credential: Credential, id: string): Promise<Table> {
  return untilSettled(async () => {
    const visitor = asPlayer(await visit(services, credential, id))
    const { table, you, playerId } = visitor
    const cancels = table.status === 'open' && playerId === table.charter.creator
    if (you.length === 0 && !cancels) throw notSeated()
    const { marks, waiting } = table.progress
    const held = you.filter((seat) => !marks[seat]?.resigned)
    if (hasEnded(table) || (held.length === 0 && !cancels)) return showTable(services, visitor)

    const change = new Change(services, table, you)
    if (cancels) {
      table.status = 'cancelled'
      const lines = ['Its maker cancelled the game before every seat was taken.']
      tell(change, playersBut(table, playerId), {
        type: 'game.cancelled',
        title: 'Cancelled',
        lines,
      })
    }
    // Someone who plays both sides resigns the one whose turn it is.
    held.sort((a, b) => Number(waiting.includes(b)) - Number(waiting.includes(a)))
    for (const seat of held) {
      if (table.status === 'open') change.seat(seat, occupant('open'))
      else addResignation(change, seat)
    }
    await change.commit()
    return showTable(services, visitor)
  })
}
