export function quantile(samples: readonly number[], share: number) {
  const sorted = samples.toSorted((a, b) => a - b)
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))]
}

export function median(samples: readonly number[]) {
  return quantile(samples, 0.5)
}

export async function millisecondsOf(work: () => unknown) {
  const started = performance.now()
  await work()
  return performance.now() - started
}

function cellOf(value: string | number) {
  if (typeof value === 'string') return value
  const digits = Number.isInteger(value) || value >= 100 ? 0 : value >= 10 ? 1 : 2
  return value.toLocaleString('en', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  })
}

/** In Markdown, as the manual shows it. */
export function printTable(title: string, head: string[], rows: (string | number)[][]) {
  const lines = [head, head.map(() => '-'), ...rows.map((row) => row.map(cellOf))]
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`)
}
