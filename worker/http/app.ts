import { type Context, Hono } from 'hono'
import { routePath } from 'hono/route'
import { type Problem, STATUS_OF_CODE } from '../contract/problem.ts'
import { Failure } from '../failure.ts'
import { tryNewJobs } from '../jobs/runner.ts'
import { logFault, logWarning } from '../log.ts'
import { servicesFor } from '../services.ts'
import { isOutage } from '../statements.ts'
import { drainBody } from './body.ts'
import { checkProvenance } from './guards.ts'
import type { AppEnv } from './route.ts'
import { routes } from './routes.ts'

function refusal(c: Context<AppEnv>, { code, message, headers }: Failure): Response {
  const status = STATUS_OF_CODE[code]
  const problem: Problem = { status, code, detail: message }
  return c.body(JSON.stringify(problem), status, {
    ...headers,
    'Content-Type': 'application/problem+json',
  })
}

export const app = new Hono<AppEnv>()

app.use(async (c, next) => {
  const services = servicesFor(c.env, Date.now(), new URL(c.req.url).origin)
  c.set('services', services)
  c.header('Cache-Control', 'no-store')
  c.header('X-Content-Type-Options', 'nosniff')
  try {
    checkProvenance(c.req.raw, c.env)
    await next()
  } finally {
    if (services.newJobs.length > 0) c.executionCtx.waitUntil(tryNewJobs(services))
    await drainBody(c.req.raw)
  }
})

for (const { method, path, handle } of routes) app.on(method, path, handle)

app.notFound((c) => {
  if (!c.req.path.startsWith('/api/')) return c.env.ASSETS.fetch(c.req.url)
  return refusal(c, new Failure('not-found', 'There is no such route. See /api/openapi.json.'))
})

app.onError((error, c) => {
  // The route's pattern stands for the path, which may hold an invite code.
  const route = `${c.req.method} ${routePath(c)}`
  if (error instanceof Failure) {
    if (error.code === 'rate-limited') logWarning(error.code, { route, reason: error.message })
    return refusal(c, error)
  }
  logFault('fault', error, { route })
  const failure = isOutage(error)
    ? new Failure('busy', 'The database is busy. Try again.', { 'Retry-After': '5' })
    : new Failure('internal', 'Something went wrong on our side. Try again.')
  return refusal(c, failure)
})
