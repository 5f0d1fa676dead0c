import { Response } from 'miniflare'
import { seededRandom } from '../../worker/engine/luck.ts'
import { ROSTER_FORMS } from '../leagues/roster-forms.ts'
import { openLeague } from '../leagues/scene.ts'
import { REPLIES } from '../notify/replies/corpus.ts'
import { accepted } from '../support/client.ts'
import { mailedPlayer } from '../support/mail.ts'
import { startServer } from '../support/server.ts'
import { damaged, type Likely, valueFor } from './bad-input.ts'
import { pickFrom } from './mishaps.ts'

const RACE = { game: 'toy', scenario: 'race' }
/** These end the caller's token, so they come last. */
const FAREWELLS = ['delete /api/me', 'post /api/sign-out', 'post /api/sign-out/everywhere']

/** Sends bad input to a real server, and keeps whatever made it fail rather than refuse. */
export class Fuzzer {
  readonly failures: string[] = []
  readonly counts = { accepted: 0, refused: 0 }
  readonly random: (below: number) => number
  server = null

  constructor(seed: number) {
    this.random = seededRandom(seed)
  }

  async start() {
    // No request of the Worker's leaves this process, whatever URL it was given.
    const outboundService = () => new Response(null, { status: 200 })
    // With room to retry a lost race, a job throws only for a real fault.
    const variables = { CALL_LIMIT: '1000' }
    this.server = await startServer({ toys: true, variables, miniflare: { outboundService } })
  }

  async #send(client, method: string, path: string, body?: unknown) {
    const { status } = await client.send(method.toUpperCase(), path, body)
    this.counts[status < 400 ? 'accepted' : 'refused']++
    if (status >= 500) this.failures.push(`${status}: ${method} ${path} ${JSON.stringify(body)}`)
  }

  /** One player with games and leagues at each stage, and the values that would fit them. */
  async #scene() {
    const { server } = this
    const running = await openLeague(server, { format: 'swiss' }, 2)
    const { rounds } = await running.start()
    const ann = running.organiser
    const [ben] = running.players
    const open = accepted(
      await ann.post('/api/leagues', {
        name: 'Open',
        game: 'toy',
        scenarios: ['race'],
        format: 'swiss',
      }),
    )
    const invited = await ben.create({ ...RACE, seats: ['me', 'open'] })
    const clock = { kind: 'per-turn', days: 3, onTimeout: 'decide', holidayDays: 7 }
    const timed = await server.game({ ...RACE, seats: [ann, ben], clock })
    const ended = await server.game({ ...RACE, seats: [ann, ben] })
    accepted(await ben.post(`/api/games/${ended}/resign`))
    const codes = [invited.invite.code, open.invite.code]
    const likely: Likely = {
      games: [timed, timed, timed, ended, invited.id],
      leagues: [running.id, open.id],
      game: ['toy', 'toy', 'claustrophobia'],
      scenario: ['race'],
      scenarios: ['race'],
      choice: ['walk', 'leap', 'end'],
      policies: ['trip'],
      armed: ['trip'],
      policy: ['ask', 'never', 'any'],
      invite: codes,
      code: codes,
      playerId: running.players.map(({ id }) => id),
      into: running.players.map(({ id }) => id),
      gameId: rounds[0].games.map(({ id }) => id),
      endsAt: [Date.now() + 1e9, 9e15],
      url: ['https://hooks.example/a'],
      endpoint: ['https://push.example/a'],
      address: ['ann@example.com'],
      timeZone: ['Europe/Berlin'],
      key: [await server.mailedKey(ben, `${ben.id}@example.com`)],
    }
    return { ann, likely }
  }

  async #call(client, likely: Likely, { method, path, parameters, requestBody }) {
    const { random } = this
    const query = new URLSearchParams()
    let target = path
    for (const { name, in: place, schema } of parameters) {
      const kind = name === 'id' ? path.split('/')[2] : name
      const value = String(
        valueFor(schema, kind, { ...likely, after: [0], from: [0], to: [1] }, random),
      )
      if (place === 'query') query.set(name, value)
      else target = target.replace(`{${name}}`, encodeURIComponent(value.toWellFormed()))
    }
    const [content] = Object.values(requestBody?.content ?? {})
    const json =
      content && Buffer.from(JSON.stringify(valueFor(content.schema, '', likely, random)))
    const body = json && (random(10) === 0 ? damaged(json, random) : json).toString()
    await this.#send(client, method, `${target}?${query}`, body)
  }

  /** Calls every route of the OpenAPI document so many times, in a seeded order. */
  async routes(times: number) {
    const { ann, likely } = await this.#scene()
    const { paths } = accepted(await ann.get('/api/openapi.json'))
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method })),
    )
    const last = routes.filter(({ method, path }) => FAREWELLS.includes(`${method} ${path}`))
    const calls = routes
      .filter((route) => !last.includes(route))
      .flatMap((route) => Array(route.requestBody ? times : 1).fill(route))
    while (calls.length > 0) {
      const [route] = calls.splice(this.random(calls.length), 1)
      await this.#call(ann, likely, route)
    }
    for (const route of last) await this.#call(ann, likely, route)
  }

  async replies(count: number) {
    const { server, random } = this
    const ann = await server.player('Ann')
    const ben = await mailedPlayer(server, 'Ben')
    await ann.play(await server.game({ ...RACE, seats: [ann, ben] }), 'end')
    const { replyTo } = (await ben.mail()).at(-1)
    for (let sent = 0; sent < count; sent++) {
      const [, mail] = pickFrom(REPLIES, random)
      const raw = damaged(Buffer.from(mail), random).toString()
      const to = random(5) > 0 ? replyTo : damaged(Buffer.from(replyTo), random).toString()
      await this.#send(server.guest, 'post', '/api/local/mail', { from: ben.address, to, raw })
    }
  }

  async rosters(count: number) {
    const { organiser, path } = await openLeague(this.server, { format: 'swiss' })
    for (let sent = 0; sent < count; sent++) {
      const roster = damaged(pickFrom(Object.values(ROSTER_FORMS), this.random), this.random)
      await this.#send(organiser, 'post', `${path}/roster`, roster)
    }
    await this.#send(organiser, 'post', `${path}/start`, {})
    await this.#send(organiser, 'get', `${path}/standings.csv`)
  }

  /** The failures so far, with the jobs that the input left unable to run. */
  async findings() {
    await this.server.settled()
    await this.server.sweep()
    const thrown = await this.server.sql(
      'select job from jobs where attempts > 0 and leased_until = 0',
    )
    return [...this.failures.splice(0), ...thrown.map(({ job }) => `A job threw: ${job}`)]
  }
}
