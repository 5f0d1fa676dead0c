/** Swapping stops after this many passes over the tables, which bounds the work. */
const MOST_PASSES = 6
/** An entrant is offered seats this many tables away at most. */
const FARTHEST_SWAP = 8

/** Sizes as even as they can be: none above `size`, unless that would leave one below `fewest`. */
export function tableSizes(entrants: number, size: number, fewest = 2): number[] {
  const tables = Math.min(Math.ceil(entrants / size), Math.floor(entrants / fewest))
  return Array.from({ length: tables }, (_, index) =>
    Math.floor((entrants + index) / tables),
  ).reverse()
}

/**
 * Seats entrants, listed best first, at tables of the given sizes. Neighbours in the list start
 * together, and swap seats wherever that spreads opponents more evenly over the `earlier` tables.
 */
export function seatTables(
  entrants: readonly string[],
  sizes: readonly number[],
  earlier: readonly (readonly string[])[],
): string[][] {
  const met = new Map<string, Map<string, number>>()
  for (const table of earlier) {
    for (const id of table) {
      const counts = met.get(id) ?? new Map<string, number>()
      for (const other of table) counts.set(other, (counts.get(other) ?? 0) + 1)
      met.set(id, counts)
    }
  }
  const staleness = (id: string, table: readonly string[], seat: number): number =>
    table.reduce(
      (total, other, at) => total + (at === seat ? 0 : (met.get(id)?.get(other) ?? 0) ** 2),
      0,
    )

  function swapIfFresher(here: string[], seat: number, there: string[]): boolean {
    const id = here[seat] as string
    const place = there.findIndex(
      (other, at) =>
        staleness(id, there, at) + staleness(other, here, seat) <
        staleness(id, here, seat) + staleness(other, there, at),
    )
    if (place < 0) return false
    here[seat] = there[place] as string
    there[place] = id
    return true
  }

  const waiting = [...entrants]
  const tables = sizes.map((size) => waiting.splice(0, size))
  for (let pass = 0, swapped = true; swapped && pass < MOST_PASSES; pass++) {
    swapped = false
    for (const [index, here] of tables.entries()) {
      for (const there of tables.slice(index + 1, index + 1 + FARTHEST_SWAP)) {
        for (const seat of here.keys()) swapped = swapIfFresher(here, seat, there) || swapped
      }
    }
  }
  return tables
}
