import type { Move, Table, Undo } from '../contract/table.ts'
import { listed } from '../engine/phrases.ts'
import { Failure } from '../failure.ts'
import type { Credential } from '../players/caller.ts'
import type { Services } from '../services.ts'
import { untilSettled } from '../statements.ts'
import { Change } from './change.ts'
import { readEntries } from './history.ts'
import { seatsAtMove } from './seats/exchange.ts'
import { canUndo, rolesAt, showTable } from './show.ts'
import type { Entry, StoredTable } from './stored.ts'
import { reseated, seatedVisit, type Visit } from './visit.ts'

export function notYourTurn(table: StoredTable): Failure {
  const roles = rolesAt(table)
  const awaited = table.progress.waiting.map((seat) => roles[seat]?.role ?? '')
  const details = {
    open: 'The game starts when every seat is taken.',
    playing: `It is not your turn. The game is waiting for: ${listed(awaited)}.`,
    finished: 'The game is over.',
    cancelled: 'The game was cancelled.',
  }
  return new Failure('not-your-turn', details[table.status])
}

/** On another version than the current one, only a repeat of what was accepted there passes. */
async function checkIsRepeat(
  services: Services,
  { table, you }: Visit,
  version: number,
  { kind, choice }: Pick<Entry, 'kind' | 'choice'>,
): Promise<void> {
  const [next] = await readEntries(services, table.id, version + 1, version + 1)
  const isOwn = seatsAtMove(table, you, version + 1).some((seat) => seat === next?.seat)
  if (version < table.version && isOwn && next?.kind === kind && next.choice === choice) return
  const detail = `The game is at version ${table.version}, not ${version}. Look at it again.`
  throw new Failure('stale-version', detail)
}

export function makeMove(
  services: Services,
  credential: Credential,
  id: string,
  { version, choice }: Move,
): Promise<Table> {
  return untilSettled(async () => {
    const visitor = await seatedVisit(services, credential, id)
    const { table, you } = visitor
    if (version !== table.version) {
      await checkIsRepeat(services, visitor, version, { kind: 'move', choice })
      return showTable(services, visitor)
    }
    if (table.status !== 'playing') throw notYourTurn(table)

    const change = new Change(services, table, you)
    const played = change.move('move', you, choice)
    if ('refused' in played) {
      throw played.refused === 'not-your-turn'
        ? notYourTurn(table)
        : new Failure('illegal-choice', `"${choice}" is not one of your choices now.`)
    }
    // Shown first, so that a position which the rules cannot show is never stored.
    const shown = showTable(services, reseated(visitor))
    await change.commit()
    return shown
  })
}

export function undoMove(
  services: Services,
  credential: Credential,
  id: string,
  { version }: Undo,
): Promise<Table> {
  return untilSettled(async () => {
    const visitor = await seatedVisit(services, credential, id)
    const { table, you } = visitor
    if (version !== table.version) {
      await checkIsRepeat(services, visitor, version, { kind: 'undo' })
      return showTable(services, visitor)
    }
    if (!canUndo(table, you)) {
      const detail = "There is nothing to take back since the last roll, reveal or other's move."
      throw new Failure('cannot-undo', detail)
    }
    const change = new Change(services, table, you)
    change.undo([{ text: 'The last move is taken back.' }])
    await change.commit()
    return showTable(services, visitor)
  })
}
