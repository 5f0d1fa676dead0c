import type { TestServer } from '../support/server.ts'

type Ask = (sql: string, values: unknown[]) => Promise<object[]>

function databaseOf(ask: Ask) {
  const statement = (sql: string, values: unknown[]) => ({
    bind: (...bound: unknown[]) => statement(sql, bound),
    all: async () => ({ results: await ask(sql, values) }),
    run: () => ask(sql, values),
    first: async () => (await ask(sql, values))[0] ?? null,
    raw: async () => (await ask(sql, values)).map(Object.values),
  })
  return {
    prepare: (sql: string) => statement(sql, []),
    async batch(statements: ReturnType<typeof statement>[]) {
      const answers = []
      for (const { all } of statements) answers.push(await all())
      return answers
    },
  }
}

/**
 * Does the work on the server's database, and gives back a function that does it again on the
 * answers of that first run, so that its time is all CPU. It must ask the same in the same order.
 */
export async function recorded(server: TestServer, work: (DB: unknown) => Promise<unknown>) {
  const answers: string[] = []
  await work(
    databaseOf(async (sql, values) => {
      const rows = await server.sql(sql, ...values)
      answers.push(JSON.stringify(rows))
      return rows
    }),
  )
  return async () => {
    let asked = 0
    await work(databaseOf(async () => JSON.parse(answers[asked++])))
    if (asked !== answers.length) throw new Error('The work went differently when it was replayed')
  }
}
