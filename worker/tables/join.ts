import type { InvitePreview, Join, Table } from '../contract/table.ts'
import type { Seat } from '../engine/state.ts'
import { Failure } from '../failure.ts'
import { type Credential, findCaller } from '../players/caller.ts'
import { isSameSecret } from '../secrets.ts'
import type { Services } from '../services.ts'
import { untilSettled } from '../statements.ts'
import { Change } from './change.ts'
import { occupant } from './create.ts'
import { scenarioAt, showTable, titlesOf } from './show.ts'
import type { StoredTable } from './stored.ts'
import { asPlayer, visit } from './visit.ts'

function checkInvite({ charter }: StoredTable, code: string): void {
  if (isSameSecret(code, charter.invite)) return
  throw new Failure('bad-invite', 'That invite is not for this game. Ask for the link again.')
}

function freeSeat({ status, seats }: StoredTable, wanted: Seat | undefined): Seat {
  if (wanted !== undefined && wanted >= seats.length) {
    throw new Failure('malformed', `This game's seats are numbered 0 to ${seats.length - 1}.`)
  }
  if (status === 'cancelled') throw new Failure('table-full', 'This game was cancelled.')
  if (status !== 'open') throw new Failure('table-full', 'Every seat is taken. You can watch.')
  const seat = wanted ?? seats.findIndex(({ kind }) => kind === 'open')
  if (seats[seat]?.kind !== 'open') {
    throw new Failure('table-full', 'That seat is taken. Choose another.')
  }
  return seat
}

export async function previewInvite(
  services: Services,
  credential: Credential,
  id: string,
  code: string,
): Promise<InvitePreview> {
  const { table, you } = await visit(services, credential, id, 'head')
  checkInvite(table, code)
  const { creator, clock = null } = table.charter
  const host = await findCaller(services, creator ? { playerId: creator } : null)
  return {
    ...titlesOf(table),
    summary: scenarioAt(table).summary,
    host: host?.name ?? null,
    clock,
    you,
  }
}

export function joinGame(
  services: Services,
  credential: Credential,
  id: string,
  { invite, seat, entropy }: Join,
): Promise<Table> {
  return untilSettled(async () => {
    const visitor = asPlayer(await visit(services, credential, id))
    const { table, playerId } = visitor
    checkInvite(table, invite)
    if (visitor.you.length > 0) return showTable(services, visitor)

    const free = freeSeat(table, seat)
    const change = new Change(services, table, [])
    change.seat(free, occupant({ playerId }))
    if (entropy) table.charter.seed.entropy.push(entropy)
    if (table.seats.every(({ kind }) => kind !== 'open')) change.start()
    await change.commit()
    return showTable(services, await visit(services, credential, id))
  })
}
