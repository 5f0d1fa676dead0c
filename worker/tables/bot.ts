import type { BotRun, Table } from '../contract/table.ts'
import { quickMove } from '../engine/bot.ts'
import { searchingMove } from '../engine/search.ts'
import type { Seat, State, Viewer } from '../engine/state.ts'
import { Failure } from '../failure.ts'
import { closingWrite } from '../jobs/claims.ts'
import { type BotJob, jobId } from '../jobs/job.ts'
import { Postponed } from '../jobs/postponed.ts'
import type { Credential } from '../players/caller.ts'
import { hashOf } from '../secrets.ts'
import type { Services } from '../services.ts'
import { lostRace, untilSettled } from '../statements.ts'
import { Change } from './change.ts'
import { notYourTurn } from './move.ts'
import { readTable } from './read.ts'
import { showTable } from './show.ts'
import { type StoredTable, waitingBots } from './stored.ts'
import { asPlayer, notSeated, reseated, visit } from './visit.ts'

/** The most moves in one batch. A searching bot spends far more CPU on each. */
const LONGEST_RUN = { quick: 24, searching: 6 }

export function botChoice(table: StoredTable, state: State, seat: Seat, budget: number): string {
  // Unguessable, so that the bot cannot be predicted, and apart from the game's own streams.
  const hash = hashOf(`bot ${table.version} ${table.charter.seed.secret}`)
  const seed = Number.parseInt(hash.slice(0, 8), 16)
  return budget > 0
    ? searchingMove(table.game, state, seat, seed, budget)
    : quickMove(table.game, state, seat, seed)
}

/** Adds a bounded run of the bot's moves for these seats. */
export function addBotMoves(
  { env, botMoves }: Services,
  change: Change,
  seats: Viewer,
  goesOn: (table: StoredTable) => boolean = () => true,
): void {
  const { table } = change
  const budget = Number(env.BOT_SEARCH ?? 0)
  const longest = budget > 0 ? LONGEST_RUN.searching : LONGEST_RUN.quick
  for (let count = 0; count < longest && goesOn(table); count++) {
    const seat = table.progress.waiting.find((waiting) => seats.includes(waiting))
    if (seat === undefined) return
    if (!botMoves.take(1)) {
      if (count === 0) throw new Postponed()
      return
    }
    const choice = botChoice(table, change.position.state, seat, budget)
    const played = change.move('bot', [seat], choice)
    if ('refused' in played) {
      throw new Error(`The bot of ${table.game.name} chose ${choice}, which is not listed`)
    }
    if (played.exchanged) return
  }
}

/** Commits the next run of the table's own bots, if any of them is waited for. */
async function runBots(services: Services, table: StoredTable): Promise<void> {
  if (waitingBots(table).length === 0) return
  const bots = table.seats.flatMap(({ kind }, seat) => (kind === 'bot' ? [seat] : []))
  const change = new Change(services, table, bots)
  // When a page asks for the run, its job would otherwise wait in the outbox with nothing to do.
  const job = jobId({ kind: 'bot', gameId: table.id, version: table.version })
  change.writes.push(closingWrite(job))
  addBotMoves(services, change, bots)
  await change.commit()
}

/** Commits a run of moves for a player's seats. It stops with the round, even in a solitaire. */
export async function standIn(
  services: Services,
  table: StoredTable,
  seats: Viewer,
): Promise<void> {
  const { round, waiting } = table.progress
  if (!waiting.some((seat) => seats.includes(seat))) throw notYourTurn(table)
  const change = new Change(services, table, seats)
  addBotMoves(services, change, seats, ({ progress }) => progress.round === round)
  await change.commit()
}

/** Every write that leaves a bot waiting adds a job, so one for an old version has nothing to do. */
export function runBotJob(services: Services, { gameId, version }: BotJob): Promise<void> {
  return untilSettled(async () => {
    const table = await readTable(services, gameId)
    if (table?.version === version) await runBots(services, table)
  })
}

export async function askBot(
  services: Services,
  credential: Credential,
  id: string,
  { seat }: BotRun,
): Promise<Table> {
  const visitor = asPlayer(await visit(services, credential, id))
  const { table, you, playerId } = visitor
  const allowed =
    seat === undefined ? you.length > 0 || playerId === table.charter.creator : you.includes(seat)
  if (!allowed) throw notSeated()
  if (seat !== undefined && table.charter.league) {
    throw new Failure('illegal-choice', 'In a league, players make their own moves.')
  }
  try {
    await (seat === undefined ? runBots(services, table) : standIn(services, table, [seat]))
    return showTable(services, reseated(visitor))
  } catch (error) {
    if (!lostRace(error)) throw error
    return showTable(services, await visit(services, credential, id))
  }
}
