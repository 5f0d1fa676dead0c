/** "1 wound", "2 wounds" */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`
}

/** "a", "a and b", "a, b and c" */
export function listed(items: readonly string[], joiner = 'and'): string {
  if (items.length < 2) return items.join('')
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** Rounds to a whole percentage, but never calls a chance certain or impossible unless it is. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100)
  if (rounded === 100 && chance < 1 - 1e-9) return 'over 99%'
  if (rounded === 0 && chance > 1e-9) return 'under 1%'
  return `${rounded}%`
}

/** Drops the full stop after a name that ends in its own mark, such as "Run!". */
export function tidied(sentence: string): string {
  return /[!?]\.$/.test(sentence) ? sentence.slice(0, -1) : sentence
}
