import type { ClockSetting } from '../contract/clock.ts'
import type { NewGame, Table } from '../contract/table.ts'
import { type Game, scenarioOf } from '../engine/game.ts'
import { commitmentTo } from '../engine/keyed-luck.ts'
import { counted, listed } from '../engine/phrases.ts'
import { type ScenarioInfo, settleOptions } from '../engine/scenario.ts'
import type { Json } from '../engine/state.ts'
import { Failure } from '../failure.ts'
import { gameById, games } from '../games/index.ts'
import { type Credential, signedInPlayer } from '../players/caller.ts'
import { newDiceSecret, newId } from '../secrets.ts'
import type { Services } from '../services.ts'
import { Change } from './change.ts'
import { countNewGame } from './game-limit.ts'
import { showTable } from './show.ts'
import { type StoredSeat, type StoredTable, seatsOf } from './stored.ts'
import { visit } from './visit.ts'

export interface TablePlan {
  game: string
  scenario: string
  options?: Readonly<Record<string, unknown>>
  seats: ('open' | 'bot' | { playerId: string })[]
  /** Whoever is making it now. They get no notice of its start. */
  creator: string | null
  entropy?: string[]
  /** With a chosen id, making the game again loses a race instead of making a second one. */
  id?: string
  /** Games with the same secret and `sharedDecks` are dealt the same cards. */
  secret?: string
  sharedDecks?: boolean
  /** Hidden from all but its players, with its secret held back, until `games.sealed` is cleared. */
  sealed?: boolean
  league?: string
  clock?: ClockSetting | null
  carry?: Json
}

export function knownGame(id: string): Game {
  const game = gameById(id)
  if (game) return game
  const ids = games.map((known) => known.id)
  throw new Failure('unknown-game', `There is no game "${id}". Choose ${listed(ids, 'or')}.`)
}

export function knownScenario(game: Game, id: string): ScenarioInfo {
  const scenario = scenarioOf(game, id)
  if (scenario) return scenario
  const ids = game.scenarios.map((known) => known.id)
  const detail = `${game.name} has no scenario "${id}". Choose ${listed(ids, 'or')}.`
  throw new Failure('unknown-scenario', detail)
}

function checkSeatCount({ name, players: { min, max } }: ScenarioInfo, count: number): void {
  if (count >= min && count <= max) return
  const wanted = min === max ? counted(min, 'seat') : `${min} to ${max} seats`
  throw new Failure('malformed', `${name} takes ${wanted}, not ${count}.`)
}

export function occupant(planned: TablePlan['seats'][number]): StoredSeat {
  const unknown = { name: null, reachable: false, orders: null }
  return typeof planned === 'string'
    ? { ...unknown, kind: planned, playerId: null }
    : { ...unknown, kind: 'player', playerId: planned.playerId }
}

/** A new game, started if no seat is open, that is yet to be committed. */
export function draftTable(services: Services, plan: TablePlan): Change {
  const game = knownGame(plan.game)
  const scenario = knownScenario(game, plan.scenario)
  checkSeatCount(scenario, plan.seats.length)
  const settled = settleOptions(scenario, plan.options ?? {})
  if ('problem' in settled) throw new Failure('malformed', settled.problem)

  const { creator, league, secret = newDiceSecret(), entropy = [], sharedDecks } = plan
  const table: StoredTable = {
    id: plan.id ?? newId(),
    game,
    status: 'open',
    version: 0,
    revision: 0,
    updatedAt: services.now,
    sealed: plan.sealed ?? false,
    charter: {
      game: game.id,
      scenario: scenario.id,
      options: settled.options,
      creator,
      invite: newId(),
      seed: { secret, entropy, sharedDecks },
      commitment: commitmentTo(secret),
      league,
      clock: plan.clock ?? undefined,
    },
    progress: { round: 0, waiting: [], marks: plan.seats.map(() => ({})), result: null },
    seats: plan.seats.map(occupant),
    position: null,
    lifted: false,
  }
  const change = new Change(services, table, seatsOf(table, creator))
  if (!plan.seats.includes('open')) change.start(plan.carry)
  return change
}

export async function createGame(
  services: Services,
  credential: Credential,
  { seats, entropy, ...wanted }: NewGame,
): Promise<Table> {
  const { id: playerId } = await signedInPlayer(services, credential)
  const change = draftTable(services, {
    ...wanted,
    seats: seats.map((seat) => (seat === 'me' ? { playerId } : seat)),
    creator: playerId,
    entropy: entropy ? [entropy] : [],
  })
  await countNewGame(services, playerId)
  await change.commit()
  return showTable(services, await visit(services, credential, change.table.id))
}
