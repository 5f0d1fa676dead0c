import type { SeatPreview, TakeSeat } from '../../contract/seats.ts'
import type { Table } from '../../contract/table.ts'
import type { Seat } from '../../engine/state.ts'
import { Failure } from '../../failure.ts'
import { type Credential, signedInPlayer } from '../../players/caller.ts'
import { isSameSecret, newId } from '../../secrets.ts'
import type { Services } from '../../services.ts'
import { untilSettled } from '../../statements.ts'
import { Change } from '../change.ts'
import { lateSeats } from '../clock/table-clock.ts'
import { occupant } from '../create.ts'
import { activePlayers, seatName, tell } from '../news.ts'
import { readTable } from '../read.ts'
import { rolesAt, showTable, titlesOf } from '../show.ts'
import { type SeatOffer, type StoredTable, seatsOf } from '../stored.ts'
import { visit } from '../visit.ts'

/** A link that gives the seat to whoever opens it first. It replaces any earlier one. */
export function offerSeat({ table }: Change, seat: Seat, by: SeatOffer['by']): void {
  const mark = table.progress.marks[seat]
  if (table.status !== 'playing' || !mark || mark.resigned) {
    throw new Failure('not-allowed', 'That seat is not in play.')
  }
  mark.offer = { code: newId(), by }
}

/** Gives a seat in play to the bot or to another player, with fresh time. */
export function addSubstitution(
  change: Change,
  seat: Seat,
  to: 'bot' | { playerId: string },
): void {
  const { table } = change
  const newcomer = to === 'bot' ? 'The bot' : 'A substitute'
  tell(change, activePlayers(table), {
    type: 'game.seat',
    title: 'A seat changed hands',
    lines: [`${newcomer} takes over from ${seatName(table, seat)}.`],
  })
  change.seat(seat, occupant(to))
  const text = `${newcomer} takes over a seat: ${rolesAt(table)[seat]?.role}.`
  change.announce({ kind: 'ruling', seat: null }, text)
}

function deadLink(): Failure {
  return new Failure('bad-invite', 'This link has been used or withdrawn. Ask for a new one.')
}

/** A link that the others made lapses when the late player is back. */
function offeredSeat(table: StoredTable, code: string, now: number): Seat {
  const { status, progress } = table
  const seat = progress.marks.findIndex(({ offer }) => offer && isSameSecret(code, offer.code))
  const { offer, resigned } = progress.marks[seat] ?? {}
  if (status !== 'playing' || !offer || resigned) throw deadLink()
  if (offer.by === 'table' && !lateSeats(table, now).includes(seat)) throw deadLink()
  return seat
}

/** The code is the authority, so this works for a sealed game too. */
export async function previewSeat(
  services: Services,
  id: string,
  { code }: TakeSeat,
): Promise<SeatPreview> {
  const table = await readTable(services, id, 'head')
  if (!table) throw deadLink()
  const seat = offeredSeat(table, code, services.now)
  return { ...titlesOf(table), seat, clock: table.charter.clock ?? null }
}

export async function takeSeat(
  services: Services,
  credential: Credential,
  id: string,
  { code }: TakeSeat,
): Promise<Table> {
  const { id: playerId } = await signedInPlayer(services, credential)
  await untilSettled(async () => {
    const table = await readTable(services, id)
    if (!table) throw deadLink()
    const held = seatsOf(table, playerId)
    const isRepeat = held.some((own) => table.progress.marks[own]?.takenWith === code)
    if (isRepeat) return
    const seat = offeredSeat(table, code, services.now)
    if (held.length > 0) {
      throw new Failure(
        'not-allowed',
        'You already play in this game. Send the link to a substitute.',
      )
    }
    const change = new Change(services, table, [])
    addSubstitution(change, seat, { playerId })
    table.progress.marks[seat] = { takenWith: code }
    await change.commit()
  })
  return showTable(services, await visit(services, credential, id))
}
