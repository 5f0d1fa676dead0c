/**
 * The difference between two JSON values, in a stored format:
 * `[value]` replaces, `[]` deletes a field, `[start, removed, items]` splices an array,
 * and an object patches the fields or the indices that it names.
 */
export type Patch = [] | [unknown] | [number, number, unknown[]] | { [key: string]: Patch }

type Fields = Record<string, unknown>

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null
}

/** Null if the two are equal. The patch shares its values with `after`. */
export function diff(before: unknown, after: unknown): Patch | null {
  if (before === after) return null
  if (!isFields(before) || !isFields(after)) return [after]
  if (!Array.isArray(before)) return Array.isArray(after) ? [after] : diffFields(before, after)
  if (!Array.isArray(after)) return [after]
  return before.length === after.length ? diffItems(before, after) : spliceBetween(before, after)
}

/** Apart from `diffFields`, since `for…in` over an array is many times slower than counting. */
function diffItems(before: unknown[], after: unknown[]): Patch | null {
  let changes: Record<string, Patch> | null = null
  for (let index = 0; index < after.length; index++) {
    const change = diff(before[index], after[index])
    if (!change) continue
    changes ??= {}
    changes[index] = change
  }
  return changes
}

function diffFields(before: Fields, after: Fields): Patch | null {
  let changes: Record<string, Patch> | null = null
  for (const key in after) {
    const change = diff(before[key], after[key])
    if (!change) continue
    changes ??= {}
    changes[key] = change
  }
  for (const key in before) {
    if (key in after) continue
    changes ??= {}
    changes[key] = []
  }
  return changes
}

function spliceBetween(before: unknown[], after: unknown[]): Patch {
  const shorter = Math.min(before.length, after.length)
  let head = 0
  while (head < shorter && !diff(before[head], after[head])) head++
  let tail = 0
  while (head + tail < shorter && !diff(before.at(-1 - tail), after.at(-1 - tail))) tail++
  return [head, before.length - head - tail, after.slice(head, after.length - tail)]
}

/** Changes `value` in place where it can, and returns the result, which shares the patch's values. */
export function patched<T>(value: T, patch: Patch | null): T {
  if (patch === null) return value
  if (Array.isArray(patch)) {
    if (patch.length !== 3) return patch[0] as T
    ;(value as unknown[]).splice(patch[0], patch[1], ...patch[2])
    return value
  }
  const fields = value as Fields
  for (const [key, change] of Object.entries(patch)) {
    if (Array.isArray(change) && change.length === 0) delete fields[key]
    else fields[key] = patched(fields[key], change)
  }
  return value
}
