import type { EventDetail } from '../../engine/events.ts'
import type { QuestTurn } from './kit.ts'

/** Logs a deed. If a standing order has just announced it, this takes that line's place. */
export function narrate(turn: QuestTurn, text: string, detail: EventDetail): void {
  const order = turn.events.at(-1)?.order
  const isAnnounced = order && turn.events.at(-1)?.text.startsWith('Standing order')
  if (isAnnounced) turn.events.pop()
  turn.log(isAnnounced ? `By standing order: ${text}` : text, detail)
  const line = turn.events.at(-1)
  if (isAnnounced && line) line.order = order
}
