import assert from 'node:assert/strict'
import type { Table } from '../../worker/contract/table.ts'
import { accepted, type Client } from '../support/client.ts'

interface Sent {
  gameId: string
  version: number
  choice: string
  /** Null if the server died without answering. */
  status: number | null
}

/** What the players sent and saw, kept apart from the server so that it can be held to it. */
export class Ledger {
  readonly #moves: Sent[] = []
  readonly #tables = new Map<string, Table>()
  readonly #due = new Set<string>()

  knows(gameId: string) {
    return this.#tables.has(gameId)
  }

  sent(gameId: string, version: number, choice: string): Sent {
    const move = { gameId, version, choice, status: null }
    this.#moves.push(move)
    return move
  }

  /** A notice is due to whoever the latest entry left the game to, and to all at the end. */
  saw(table: Table) {
    const { id, version, status, seats, waitingOn, latest } = table
    this.#tables.set(id, table)
    seats.forEach(({ playerId }, seat) => {
      if (!playerId) return
      if (status === 'finished') this.#due.add(`game.finished ${id} ${version} ${playerId}`)
      else if (waitingOn.includes(seat) && latest.seat !== seat) {
        this.#due.add(`game.turn ${id} ${version} ${playerId}`)
      }
    })
  }

  /** Each acknowledged move is in the history, and each move there was sent for its very version. */
  async checkMoves(spectator: Client) {
    for (const id of this.#tables.keys()) {
      const { entries, version: last } = accepted(await spectator.get(`/api/games/${id}/export`))
      assert.deepEqual(
        entries.map(({ version }) => version),
        [...Array(last + 1).keys()],
      )
      const sent = this.#moves.filter(({ gameId }) => gameId === id)
      for (const { version, choice, status } of sent) {
        assert([200, 409, 503, null].includes(status), `A move was answered ${status}`)
        if (status === 200) assert.equal(entries[version + 1]?.choice, choice, 'A move was lost')
      }
      for (const entry of entries.filter(({ kind }) => kind === 'move')) {
        const asked = sent.some(
          ({ version, choice, status }) =>
            version + 1 === entry.version && choice === entry.choice && status !== 409,
        )
        assert(asked, `Move ${entry.version} of ${id} was doubled, or made though refused`)
      }
    }
    return this.#moves.filter(({ status }) => status === 200).length
  }

  /** Each due notice was taken at least once, and every attempt at one had the same id. */
  checkWebhooks(requests) {
    const ids = new Map<string, string>()
    const taken = new Set<string>()
    for (const { path, headers, json, answer } of requests) {
      assert(!path.endsWith('/redirected'), 'A redirect was followed')
      const { type, data } = json()
      if (!type.startsWith('game.')) continue
      const notice = `${type} ${data.gameId} ${data.version} ${path.split('/').at(-1)}`
      if (!ids.has(notice)) ids.set(notice, headers['webhook-id'])
      assert.equal(headers['webhook-id'], ids.get(notice), `${notice} came under two ids`)
      if (answer === 200) taken.add(notice)
    }
    assert.deepEqual(
      [...this.#due].filter((notice) => !taken.has(notice)),
      [],
      'Notices were lost',
    )
    return this.#due.size
  }

  /** A turn mail is dropped once its reader has moved, but the end is told to all who missed it. */
  async checkMail(players) {
    let count = 0
    for (const player of players) {
      const endings = (await player.mail()).filter(({ subject }) => subject.startsWith('Game over'))
      for (const { id, seats, latest } of this.#tables.values()) {
        const seat = seats.findIndex(({ playerId }) => playerId === player.id)
        if (seat < 0 || seat === latest.seat) continue
        const told = endings.filter(({ text }) => text.includes(id))
        assert.equal(told.length, 1, `${player.name} got ${told.length} mails on the end of ${id}`)
        count++
      }
    }
    return count
  }
}
