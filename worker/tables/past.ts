import type { ExportedEntry, GameExport, Log, Position, Positions } from '../contract/history.ts'
import { lift } from '../engine/game.ts'
import { patched } from '../engine/patch.ts'
import type { SeatRole } from '../engine/scenario.ts'
import { copyOf, present, type State, type Viewer } from '../engine/state.ts'
import type { Services } from '../services.ts'
import { chapterStart, readEntries } from './history.ts'
import { diceOf, logEntryFor, rolesAt, titlesOf } from './show.ts'
import { type Entry, isSecretOut } from './stored.ts'
import type { Visit } from './visit.ts'

const LOG_PAGE = 200
const POSITIONS_PAGE = 40

export async function readLog(services: Services, { table, you }: Visit, after = -1): Promise<Log> {
  const from = Math.max(after + 1, 0)
  const to = Math.min(from + LOG_PAGE - 1, table.version)
  const roles = rolesAt(table)
  const entries = await readEntries(services, table.id, from, to)
  return {
    entries: entries.map((entry) => logEntryFor(roles, entry.version, entry, you)),
    next: to < table.version ? to : null,
  }
}

/** Each is rebuilt from patches, in the format that it was written in, and never by replay. */
export async function readPositions(
  services: Services,
  { table, you }: Visit,
  range: { from?: number; to?: number },
): Promise<Positions> {
  const { game } = table
  const from = Math.max(range.from ?? 0, 0)
  const wanted = Math.min(range.to ?? table.version, table.version)
  const to = Math.min(wanted, from + POSITIONS_PAGE - 1)
  const roles = rolesAt(table)
  const positions: Position[] = []
  let stored: State | undefined
  for (const entry of await readEntries(services, table.id, chapterStart(from), to)) {
    stored = entry.snapshot ?? patched(present(stored, 'snapshot'), entry.patch ?? null)
    if (entry.version < from) continue
    const state = lift(game, copyOf(stored))
    positions.push({
      ...logEntryFor(roles, entry.version, entry, you),
      round: state.round,
      view: game.view(state, you),
      goal: game.goal(state, you),
    })
  }
  return { positions, next: to < wanted ? to + 1 : null }
}

function exported(roles: SeatRole[], entry: Entry, viewer: Viewer, whole: boolean): ExportedEntry {
  const { events, ...told } = logEntryFor(roles, entry.version, entry, viewer)
  const { choice, answers, draws = [] } = entry
  if (whole) return { ...told, choice, answers, draws }
  return viewer.some((seat) => seat === entry.seat) ? { ...told, choice } : told
}

export async function exportGame(services: Services, { table, you }: Visit): Promise<GameExport> {
  const { id, version, charter, progress } = table
  const whole = isSecretOut(table)
  const viewer = whole ? [...table.seats.keys()] : you
  const roles = rolesAt(table)
  const entries = await readEntries(services, id, 0, version)
  return {
    format: 1,
    id,
    game: charter.game,
    scenario: charter.scenario,
    options: charter.options,
    seats: titlesOf(table).seats.map(({ name, role }) => ({ name, role })),
    version,
    result: progress.result,
    dice: { ...diceOf(table), sharedDecks: charter.seed.sharedDecks ?? false },
    entries: entries.map((entry) => exported(roles, entry, viewer, whole)),
  }
}
