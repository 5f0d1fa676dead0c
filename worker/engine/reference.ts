/** One rule, card, piece or tile, in the project's own words. */
export interface ReferenceEntry {
  /** Unique within a game: what a `topic` names, such as `card/grenade`. */
  id: string
  name: string
  /** Plain text. A blank line starts a paragraph, and a line that opens with "- " is a list item. */
  text: string
  /** Numbers shown beside the name, such as `{ Move: '2' }`. */
  facts?: Record<string, string>
  table?: { head: string[]; rows: string[][] }
  /** Says what here is a house value or a ruling, and so may differ from the box. */
  house?: string
}

export interface ReferenceSection {
  title: string
  intro?: string
  entries: ReferenceEntry[]
}
