import * as v from 'valibot'
import { Instant } from './fields.ts'
import { NoticeSettingsSchema } from './notices.ts'
import { Player, Scope } from './players.ts'

export const Device = v.object({
  id: v.string(),
  /** "Firefox on Android" */
  name: v.string(),
  signedInAt: Instant,
  scope: Scope,
  /** It is the one that asks. */
  current: v.boolean(),
})
export type Device = v.InferOutput<typeof Device>

/** GET /api/me/devices, newest first. */
export const Devices = v.object({ devices: v.array(Device) })
export type Devices = v.InferOutput<typeof Devices>

const written = { gameId: v.string(), text: v.string() }

/** GET /api/me/export. Each game's history is at its own export route. */
export const OwnData = v.object({
  format: v.literal(1),
  player: v.object({ ...Player.entries, createdAt: Instant }),
  devices: v.array(Device),
  notices: NoticeSettingsSchema,
  muted: v.array(v.string()),
  seats: v.array(v.object({ gameId: v.string(), seat: v.number(), orders: v.unknown() })),
  chat: v.array(v.object({ ...written, at: Instant, team: v.nullable(v.string()) })),
  leagues: v.array(v.object({ id: v.string(), role: v.string() })),
  ratings: v.array(
    v.object({ game: v.string(), mu: v.number(), sigma: v.number(), games: v.number() }),
  ),
  notes: v.array(v.object(written)),
  reports: v.array(v.object({ ...written, at: Instant })),
})
export type OwnData = v.InferOutput<typeof OwnData>
