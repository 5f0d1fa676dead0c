import * as v from 'valibot'
import { OptionValue } from './fields.ts'

/** Keyed by player count, with one name for each seat: `{"2": ["Humans", "Demons"]}`. */
const ByPlayerCount = v.record(v.string(), v.array(v.string()))

export const CatalogScenario = v.object({
  id: v.string(),
  name: v.string(),
  summary: v.string(),
  house: v.boolean(),
  players: v.object({ min: v.number(), max: v.number() }),
  /** How the quick bots fared against each other: their wins, by team. */
  simulated: v.nullable(v.object({ games: v.number(), wins: v.record(v.string(), v.number()) })),
  roles: ByPlayerCount,
  teams: ByPlayerCount,
  options: v.array(
    v.object({
      id: v.string(),
      label: v.string(),
      values: v.array(v.object({ value: OptionValue, label: v.string() })),
      default: OptionValue,
    }),
  ),
})
export type CatalogScenario = v.InferOutput<typeof CatalogScenario>

export const CatalogGame = v.object({
  id: v.string(),
  name: v.string(),
  summary: v.string(),
  designers: v.array(v.string()),
  publisher: v.string(),
  scenarios: v.array(CatalogScenario),
})
export type CatalogGame = v.InferOutput<typeof CatalogGame>

/** GET /api/catalog */
export const Catalog = v.object({ games: v.array(CatalogGame) })
export type Catalog = v.InferOutput<typeof Catalog>

/** GET /api/site */
export const Site = v.object({
  /** Mail lands in a mailbox page, and webhooks may go to loopback. */
  local: v.boolean(),
  mail: v.boolean(),
  url: v.string(),
  /** Links to this site work on this computer only. */
  thisComputerOnly: v.boolean(),
  release: v.string(),
})
export type Site = v.InferOutput<typeof Site>

/** GET /api/health */
export const Health = v.object({
  ok: v.literal(true),
  release: v.string(),
  /** How many milliseconds the oldest due job has waited. */
  outboxDelay: v.number(),
})
export type Health = v.InferOutput<typeof Health>
