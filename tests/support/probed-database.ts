export interface Cost {
  roundTrips: number
  rowsRead: number
  rowsWritten: number
  /** The SQL of each round trip, a batch's statements joined by semicolons. */
  queries: string[]
}

export interface Fault {
  /** A regular expression, tried on the SQL of each round trip. */
  match: string
  /** 'after' lets the call commit, and then loses its answer. */
  when: 'before' | 'after'
  /** How many matching calls fail, after `skip` of them have passed. */
  times: number
  skip?: number
  message?: string
}

export function noCost(): Cost {
  return { roundTrips: 0, rowsRead: 0, rowsWritten: 0, queries: [] }
}

/** A D1 binding that adds what it costs to the meter, and fails as the faults say. */
export function probedDatabase(real: D1Database, meter: Cost | null, faults: Fault[]) {
  function count(results: D1Result[]) {
    if (meter) {
      for (const { meta } of results) {
        meter.rowsRead += meta.rows_read
        meter.rowsWritten += meta.rows_written
      }
    }
    return results
  }

  async function roundTrip<T>(sql: string, call: () => Promise<T>) {
    if (meter) {
      meter.roundTrips++
      meter.queries.push(sql)
    }
    const found = faults.find(({ match, times }) => times > 0 && new RegExp(match, 'i').test(sql))
    const fault = found?.skip && found.skip-- ? undefined : found
    if (fault) fault.times--
    const result = fault?.when === 'before' ? null : await call()
    if (fault) throw new Error(`D1_ERROR: ${fault.message ?? 'Network connection lost.'}`)
    return result as T
  }

  function statement(sql: string, bound: D1PreparedStatement) {
    const all = () => roundTrip(sql, async () => count([await bound.all()])[0])
    return {
      sql,
      bound,
      bind: (...values: unknown[]) => statement(sql, bound.bind(...values)),
      all,
      run: all,
      async first(column?: string) {
        const row = (await all()).results[0] ?? null
        return row && column ? row[column] : row
      },
      async raw() {
        if (!/^\s*select/i.test(sql)) return (await all()).results.map(Object.values)
        // `raw` reports no rows read and `all` merges columns of one name, so a meter needs both.
        return roundTrip(sql, async () => {
          if (meter) count([await bound.all()])
          return bound.raw()
        })
      },
    }
  }

  return {
    prepare: (sql: string) => statement(sql, real.prepare(sql)),
    batch: (statements: ReturnType<typeof statement>[]) =>
      roundTrip(statements.map(({ sql }) => sql).join('; '), async () =>
        count(await real.batch(statements.map(({ bound }) => bound))),
      ),
  }
}
