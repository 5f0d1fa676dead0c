import type { LogEntry } from '../contract/history.ts'
import type { Table, Titles } from '../contract/table.ts'
import type { Prompt } from '../engine/choice.ts'
import { eventsFor } from '../engine/events.ts'
import { scenarioOf } from '../engine/game.ts'
import { promptFor, questionOf } from '../engine/question.ts'
import type { ScenarioInfo, SeatRole } from '../engine/scenario.ts'
import { present, type Viewer } from '../engine/state.ts'
import { RELEASE } from '../release.ts'
import { hashOf } from '../secrets.ts'
import type { Services } from '../services.ts'
import { showClock } from './clock/table-clock.ts'
import { seatLinksFor } from './seats/links.ts'
import { isSecretOut, type StoredTable, seatsOf, type Telling, unreadBy } from './stored.ts'

export function scenarioAt({ game, charter }: StoredTable, id = charter.scenario): ScenarioInfo {
  return present(scenarioOf(game, id), `scenario ${id}`)
}

export function rolesAt(table: StoredTable): SeatRole[] {
  return scenarioAt(table).seats(table.seats.length)
}

export function titlesOf(table: StoredTable): Titles {
  const roles = rolesAt(table)
  return {
    id: table.id,
    game: table.game.id,
    gameName: table.game.name,
    scenario: table.charter.scenario,
    scenarioName: scenarioAt(table).name,
    status: table.status,
    seats: table.seats.map(({ kind, name, playerId, reachable }, seat) => ({
      name: kind === 'bot' ? 'Bot' : name,
      ...present(roles[seat], 'role'),
      kind,
      playerId,
      reachable,
    })),
  }
}

export function logEntryFor(
  roles: readonly SeatRole[],
  version: number,
  { kind, seat, at, undoes, events: all }: Telling,
  viewer: Viewer,
): LogEntry {
  const events = eventsFor(all, viewer)
  const quiet = seat === null ? 'The game goes on.' : `${roles[seat]?.role}: play goes on.`
  const text = events.map((event) => event.text).join('\n') || quiet
  return { version, kind, seat, at, text, undoes, events }
}

export function promptAt(table: StoredTable, viewer: Viewer): Prompt | null {
  const { game, position, progress } = table
  if (!position || !progress.waiting.some((seat) => viewer.includes(seat))) return null
  return promptFor(table.question ?? questionOf(game, position.state), position.state, viewer)
}

export function canUndo({ status, position }: StoredTable, viewer: Viewer): boolean {
  const last = position?.undo.at(-1)
  return status === 'playing' && last !== undefined && viewer.includes(last.seat)
}

export function diceOf(table: StoredTable): Table['dice'] {
  const { commitment, seed } = table.charter
  return { commitment, secret: isSecretOut(table) ? seed.secret : null, entropy: seed.entropy }
}

function lastMoveOf({ progress }: StoredTable, viewer: Viewer): number | null {
  const versions = viewer.flatMap((seat) => progress.marks[seat]?.moved?.version ?? [])
  return versions.length > 0 ? Math.max(...versions) : null
}

function hasOrders({ seats }: StoredTable, viewer: Viewer): boolean {
  return viewer.some((seat) => seats[seat]?.orders)
}

/** The game as one player, or a spectator, may see it. */
export function showTable(
  { siteUrl }: Services,
  { table, playerId }: { table: StoredTable; playerId: string | null },
): Table {
  const { id, game, version, charter, progress, position } = table
  const { sequel } = progress
  const you = seatsOf(table, playerId)
  const isCreator = playerId !== null && playerId === charter.creator
  const mayInvite = you.length > 0 || isCreator
  const invite = { code: charter.invite, url: `${siteUrl}/join/${id}/${charter.invite}` }
  return {
    ...titlesOf(table),
    options: charter.options,
    version,
    round: progress.round,
    you,
    waitingOn: progress.waiting,
    invite: table.status === 'open' && mayInvite ? invite : null,
    prompt: promptAt(table, you),
    canUndo: canUndo(table, you),
    canCancel: table.status === 'open' && isCreator,
    view: position && game.view(position.state, you),
    goal: position && game.goal(position.state, you),
    latest: position && logEntryFor(rolesAt(table), version, position.latest, you),
    lastMoved: lastMoveOf(table, you),
    ordersSet: hasOrders(table, you),
    sequel: sequel ? { ...sequel, scenarioName: scenarioAt(table, sequel.scenario).name } : null,
    clock: showClock(table),
    league: charter.league ?? null,
    proposal: (you.length > 0 && table.status === 'playing' && progress.proposal) || null,
    seatLinks: seatLinksFor(siteUrl, table, you),
    rematch: (you.length > 0 && progress.rematch) || null,
    unread: unreadBy(table, you),
    dice: diceOf(table),
    result: progress.result,
  }
}

/** Covers all that `showTable` depends on, and needs only the table's head. */
export function etagOf(table: StoredTable, playerId: string | null): string {
  const seats = table.seats.map(({ orders, unread, ...seen }) => seen)
  const you = seatsOf(table, playerId)
  const own = [hasOrders(table, you), unreadBy(table, you)]
  const inputs = [RELEASE, table.id, table.revision, table.sealed, playerId, seats, own]
  return `"${table.version}-${hashOf(JSON.stringify(inputs)).slice(0, 20)}"`
}
