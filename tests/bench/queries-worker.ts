// Postern's own read and batch for a move, with no routing, rules or view.
import { servicesFor } from '../../worker/services.ts'
import { writeAll } from '../../worker/statements.ts'
import { readTable } from '../../worker/tables/read.ts'
import { entryWrite, gameWrites } from '../../worker/tables/write.ts'

/** About as long as a table. */
const ANSWER = 'x'.repeat(11_000)

export default {
  async fetch(request: Request, env) {
    const id = new URL(request.url).pathname.split('/').at(-2)
    const { choice } = await request.json()
    const services = servicesFor(env, Date.now())
    const table = await readTable(services, id)
    table.revision++
    const entry = { ...table.position.latest, version: ++table.version, choice }
    await writeAll(services, [...gameWrites(services, table), entryWrite(id, entry)])
    return new Response(ANSWER, { headers: { 'content-type': 'application/json' } })
  },
}
