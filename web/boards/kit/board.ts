import { type ComponentChildren, createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { OfferedChoice } from '../../../worker/engine/choice.ts'
import type { SeenEvent } from '../../../worker/engine/events.ts'
import { type Selection, select } from './selection.ts'

export interface BoardProps<View> {
  view: View
  /** The viewer's seats. A spectator has none. */
  you: number[]
  seats: { name: string | null; role: string }[]
}

/** What a board's `board.tsx` exports. */
export interface BoardModule<View = unknown> {
  Board(props: BoardProps<View>): ComponentChildren
  /** Draws a choice's `variant` on its button in the bar: a die, a turned tile. It uses no hooks. */
  Variant?(props: { choice: OfferedChoice; view: View }): ComponentChildren
}

/** What a player reads on tapping a thing. */
export interface About {
  name: string
  /** Entries of the rules reference, shown in this order. */
  topics?: (string | undefined)[]
  /** Its numbers as they stand now. */
  facts?: Record<string, string | number>
  /** What the reference cannot know, such as "Exhausted until the next round." */
  note?: string
}

/** The page's side of a board. */
export interface Play {
  selection: Selection
  /** The choice whose button is under the pointer or has the focus, for a board to preview. */
  preview: OfferedChoice | null
  /** What has just happened in the position shown. It is a new array for each position. */
  events: readonly SeenEvent[]
  /** What each thing last said of itself, by id. */
  abouts: Map<string, About>
  /** What the page lays over the map. */
  overlay: ComponentChildren
  tap(id: string): void
  explain(about: About): void
}

export const PlayContext = createContext<Play>({
  selection: select([], []),
  preview: null,
  events: [],
  abouts: new Map(),
  overlay: null,
  tap: () => undefined,
  explain: () => undefined,
})

export function usePlay(): Play {
  return useContext(PlayContext)
}
