// The real Worker, inside a wrapper that lets a test meter it, break it and set its scene.
import type { Game } from '../../worker/engine/game.ts'
import { questionOf } from '../../worker/engine/question.ts'
import { games } from '../../worker/games/index.ts'
import worker from '../../worker/index.ts'
import { issueMailedKey } from '../../worker/players/keys.ts'
import { servicesFor } from '../../worker/services.ts'
import { Change } from '../../worker/tables/change.ts'
import { draftTable } from '../../worker/tables/create.ts'
import { readTable } from '../../worker/tables/read.ts'
import { type Cost, type Fault, noCost, probedDatabase } from './probed-database.ts'
import { toyGames } from './toy-games.ts'

const realNow = Date.now
let faults: Fault[] = []
let meter: Cost | null = null
let pending = 0

function probed(env, context) {
  const DB = probedDatabase(env.DB, meter, faults)
  const waitUntil = (work: Promise<unknown>) => {
    pending++
    context.waitUntil(work.finally(() => pending--))
  }
  return [
    { ...env, DB },
    { waitUntil, passThroughOnException() {} },
  ] as const
}

const controls = {
  pending: () => pending,
  sql: async (services, { sql, values }) =>
    (
      await services.env.DB.prepare(sql)
        .bind(...values)
        .all()
    ).results,
  faults(_, given) {
    const earlier = faults
    faults = given
    return earlier
  },
  meter(_, { on }) {
    const reading = meter
    meter = on ? noCost() : null
    return reading
  },
  clock(_, { time }) {
    Date.now = time === null ? realNow : () => time
  },
  async table(services, plan) {
    const change = draftTable(services, plan)
    await change.commit()
    return change.table.id
  },
  async state(services, { id, state }) {
    const table = await readTable(services, id)
    if (!state) return table.position.state
    const change = new Change(services, table, [])
    change.intervene({ kind: 'ruling', seat: null }, () => {
      for (const field of Object.keys(change.position.state)) delete change.position.state[field]
      Object.assign(change.position.state, state)
      return { events: [], answers: [], question: questionOf(table.game, state) }
    })
    await change.commit()
  },
  /** Over HTTP, so that it fails like any request if the server is killed under it. */
  sweep: ({ env, now }) => worker.scheduled({ scheduledTime: now }, ...probed(env, null)),
  mailedKey: (services, { playerId, address }) => issueMailedKey(services, playerId, address),
}

function addToys(env) {
  if (env.TOYS && !games.some(({ id }) => id === 'toy')) {
    ;(games as Game[]).push(...toyGames(Number(env.TOYS)))
  }
}

export default {
  async fetch(request: Request, env, context) {
    addToys(env)
    const control = new URL(request.url).pathname.match(/^\/api\/probe\/(\w+)$/)?.[1]
    if (control) {
      const result = await controls[control](servicesFor(env, Date.now()), await request.json())
      return Response.json(result ?? null)
    }
    return worker.fetch(request, ...probed(env, context))
  },
  scheduled(controller, env, context) {
    addToys(env)
    return worker.scheduled(controller, ...probed(env, context))
  },
  email(message, env, context) {
    addToys(env)
    return worker.email(message, ...probed(env, context))
  },
}
