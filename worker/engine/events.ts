import type { Seat, Viewer } from './state.ts'

export interface EventDetail {
  /** The dice that the page draws beside the sentence. */
  dice?: number[]
  /** The opposing dice, for a fight shown die against die. */
  against?: number[]
  /** Where a replay looks, by the ids that choices use. */
  piece?: string
  target?: string
  place?: string
  /** The places that `piece` passed through, ending where it stopped. */
  path?: string[]
  /** Wounds dealt to `target`, or to `piece` if there is no target. */
  wounds?: number
  /** The entry of the rules reference that explains this. */
  topic?: string
  /** Opens a round or a phase. */
  heading?: true
}

/** A line of the log as one viewer gets it. */
export interface SeenEvent extends EventDetail {
  text: string
  /** The standing order that decided this. Only its owner is told. */
  order?: { seat: Seat; kind: string }
}

/** A line of the log as it is stored. */
export interface GameEvent extends SeenEvent {
  /** Who may see it. Everyone may if this is absent. */
  only?: Seat[]
  /** What everyone else reads instead. They get no line if this is absent. */
  cover?: string
}

export function eventsFor(events: readonly GameEvent[], viewer: Viewer): SeenEvent[] {
  const seen: SeenEvent[] = []
  for (const { only, cover, order, ...event } of events) {
    if (only && !only.some((seat) => viewer.includes(seat))) {
      if (cover) seen.push({ text: cover })
    } else {
      seen.push(order && viewer.includes(order.seat) ? { ...event, order } : event)
    }
  }
  return seen
}
