import { type IncomingHttpHeaders, request } from 'node:http'
import type { NewGame, Table } from '../../worker/contract/table.ts'

export interface Answer {
  status: number
  headers: IncomingHttpHeaders
  text: string
  /** The parsed JSON, or null if the answer is something else. */
  body: ReturnType<typeof JSON.parse>
}

export interface Sending {
  /** A string or bytes go as they are. Anything else goes as JSON. */
  body?: unknown
  headers?: Record<string, string>
}

/** One request on a connection of its own: workerd may close one that is kept alive. */
export function send(url: string, method: string, { body, headers }: Sending = {}) {
  const raw = body === undefined || typeof body === 'string' || body instanceof Uint8Array
  const payload = raw ? body : JSON.stringify(body)
  const type = payload === undefined ? {} : { 'content-type': 'application/json' }
  return new Promise<Answer>((resolve, reject) => {
    let answered = false
    const options = { method, agent: false, headers: { ...type, ...headers } }
    const outgoing = request(url, options, (incoming) => {
      answered = true
      const chunks: Buffer[] = []
      incoming.on('data', (chunk) => chunks.push(chunk))
      incoming.on('error', reject)
      incoming.on('end', () => {
        const text = Buffer.concat(chunks).toString()
        const isJson = text !== '' && /json/.test(incoming.headers['content-type'] ?? '')
        const { statusCode: status = 0, headers } = incoming
        resolve({ status, headers, text, body: isJson ? JSON.parse(text) : null })
      })
    })
    // A server that has answered may hang up on the rest of the upload.
    outgoing.on('error', (error) => answered || reject(error))
    outgoing.end(payload)
  })
}

/** The body of an answer that must be a success. */
export function accepted({ status, text, body }: Answer) {
  if (status >= 300) throw new Error(`The server answered ${status}: ${text}`)
  return body
}

/** A visitor. With a token it is a player, and without one a spectator. */
export class Client {
  constructor(
    readonly site: { url: string },
    readonly token?: string,
    readonly id = '',
    readonly name = '',
  ) {}

  send(method: string, path: string, body?: unknown, headers?: Record<string, string>) {
    const authorization = this.token ? { authorization: `Bearer ${this.token}` } : {}
    return send(this.site.url + path, method, { body, headers: { ...authorization, ...headers } })
  }

  get(path: string, headers?: Record<string, string>) {
    return this.send('GET', path, undefined, headers)
  }

  post(path: string, body: unknown = {}, headers?: Record<string, string>) {
    return this.send('POST', path, body, headers)
  }

  put(path: string, body: unknown = {}) {
    return this.send('PUT', path, body)
  }

  delete(path: string) {
    return this.send('DELETE', path)
  }

  // The rest throw unless the server accepts.

  async create(game: NewGame): Promise<Table> {
    return accepted(await this.post('/api/games', game))
  }

  async join({ id, invite }: Table, seat?: number): Promise<Table> {
    return accepted(await this.post(`/api/games/${id}/join`, { invite: invite?.code, seat }))
  }

  async table(id: string): Promise<Table> {
    return accepted(await this.get(`/api/games/${id}`))
  }

  async move({ id, version }: Pick<Table, 'id' | 'version'>, choice: string): Promise<Table> {
    return accepted(await this.post(`/api/games/${id}/moves`, { version, choice }))
  }

  /** These choices in turn, from wherever the game stands. */
  async play(id: string, ...choices: string[]): Promise<Table> {
    let table = await this.table(id)
    for (const choice of choices) table = await this.move(table, choice)
    return table
  }

  /** Lets the bot play this player's seats until the game waits for someone else, or ends. */
  async autoplay(id: string): Promise<Table> {
    let table = await this.table(id)
    while (table.prompt) {
      const { seat } = table.prompt.choices[0]
      table = accepted(await this.post(`/api/games/${id}/bot`, { seat }))
    }
    return table
  }
}

export async function newPlayer(site: { url: string }, name: string) {
  const { player, token } = accepted(await new Client(site).post('/api/players', { name }))
  return new Client(site, token, player.id, player.name)
}
