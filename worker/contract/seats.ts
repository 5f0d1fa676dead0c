import * as v from 'valibot'
import { ClockSetting } from './clock.ts'
import { Count, ShortText } from './fields.ts'
import { Titles } from './table.ts'

/** POST /api/games/:id/hand-over. 'nobody' withdraws a substitute's link. */
export const HandOver = v.object({ seat: Count, to: v.picklist(['bot', 'substitute', 'nobody']) })
export type HandOver = v.InferOutput<typeof HandOver>

/** POST /api/games/:id/substitute, and /substitute/preview, which spends nothing. */
export const TakeSeat = v.object({ code: ShortText })
export type TakeSeat = v.InferOutput<typeof TakeSeat>

export const SeatPreview = v.object({
  ...Titles.entries,
  seat: v.number(),
  clock: v.nullable(ClockSetting),
})
export type SeatPreview = v.InferOutput<typeof SeatPreview>
