export interface Named {
  /** As it stands in a sentence: "the Arena", "Lethe". */
  name: string
  german: string
}

/** The name as it stands alone, on a tile or a heading. */
export function titleOf({ name }: Named): string {
  return name.startsWith('the ') ? name.slice('the '.length) : name
}

export function idsOf<Id extends string>(table: Record<Id, unknown>): Id[] {
  return Object.keys(table) as Id[]
}
