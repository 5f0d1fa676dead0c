import type { Context } from 'hono'
import type * as v from 'valibot'
import type { Env } from '../env.ts'
import { notSignedIn } from '../players/caller.ts'
import { type Quota, spendQuota } from '../quota.ts'
import type { Services } from '../services.ts'
import { readJson, validated } from './body.ts'
import { type Session, sessionOf } from './session.ts'
import { visitorOf } from './visitor.ts'

export interface AppEnv {
  Bindings: Env
  Variables: { services: Services }
}

type Schema = v.GenericSchema
type Optional = Schema | undefined
type Output<S> = S extends Schema ? v.InferOutput<S> : undefined

/** What a route promises. The router and the OpenAPI document are both built from it. */
export interface RouteSpec<Body = Optional, Query = Optional, Answer = Optional> {
  method: 'get' | 'post' | 'put' | 'patch' | 'delete'
  /** With `:name` for each parameter. */
  path: string
  summary: string
  /** 'token' refuses a request that has none. Whose it is, is for the handler to find. */
  access: 'anyone' | 'token'
  /** Each well-formed request counts against this quota of the visitor's address. */
  limit?: Quota
  body?: Body
  /** In bytes, for a JSON body that may pass `LARGEST_BODY`. */
  bodyLimit?: number
  /** The media type of a body that the handler reads itself, with `readBytes`. */
  accepts?: string
  query?: Query
  answer?: Answer
  /** The media type of an answer that is not JSON. */
  produces?: string
  /** By default 200, or 204 without an answer. */
  status?: 200 | 201 | 202 | 204
}

export interface Call<Body = undefined, Query = undefined> extends Session {
  services: Services
  param(name: string): string
  body: Body
  query: Query
  c: Context<AppEnv>
}

export interface Route extends RouteSpec {
  handle(c: Context<AppEnv>): Promise<Response>
}

export function statusOf({ status, answer, produces }: RouteSpec): 200 | 201 | 202 | 204 {
  return status ?? (answer || produces ? 200 : 204)
}

type Reply<Answer> = (Answer extends Schema ? v.InferOutput<Answer> : unknown) | Response

/** A handler returns the answer, or a whole Response, and refuses by throwing a Failure. */
export function route<
  Body extends Optional = undefined,
  Query extends Optional = undefined,
  Answer extends Optional = undefined,
>(
  spec: RouteSpec<Body, Query, Answer>,
  handler: (call: Call<Output<Body>, Output<Query>>) => Reply<Answer> | Promise<Reply<Answer>>,
): Route {
  const status = statusOf(spec)
  async function handle(c: Context<AppEnv>): Promise<Response> {
    const services = c.get('services')
    const session = sessionOf(c)
    if (spec.access === 'token' && !session.credential) throw notSignedIn()
    const body = spec.body && validated(spec.body, await readJson(c.req.raw, spec.bodyLimit))
    const query = spec.query && validated(spec.query, c.req.query())
    if (spec.limit) await spendQuota(services, spec.limit, visitorOf(c.req.raw, c.env))
    const reply = await handler({
      ...session,
      services,
      param: (name) => c.req.param(name) ?? '',
      body: body as Output<Body>,
      query: query as Output<Query>,
      c,
    })
    if (reply instanceof Response) return reply
    if (status === 204) return c.body(null, status)
    const json = JSON.stringify(spec.answer ? reply : {})
    return c.body(json, status, { 'Content-Type': 'application/json' })
  }
  return { ...spec, handle }
}
