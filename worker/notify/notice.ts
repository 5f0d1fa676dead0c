import type { Json } from '../engine/state.ts'

/** News that anybody may read: it goes to chats and push services, so it holds no secret or key. */
export interface Notice {
  /** The webhook's event type, such as `game.turn`. */
  type: string
  /** One sentence, as plain text. */
  title: string
  lines: string[]
  url: string
  /** What a program is told besides the URL. */
  data: Record<string, Json>
  at: number
}
