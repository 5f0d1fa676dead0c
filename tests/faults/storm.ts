import assert from 'node:assert/strict'
import { seededRandom } from '../../worker/engine/luck.ts'
import { accepted, type Client } from '../support/client.ts'
import { mailedPlayer } from '../support/mail.ts'
import { startReceiver } from '../support/receiver.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { Ledger } from './ledger.ts'
import { d1Faults, pickFrom, receiverAnswer } from './mishaps.ts'

export interface Weather {
  seed: number
  /** Besides the league's. Every third is against the bot. */
  games: number
  entrants: number
  /** In each wave, every game gets one move, sent several times at once. */
  waves: number
  killEvery: number
}

const MINUTE = 60_000
const RACE = { game: 'toy', scenario: 'race' }
/** Far more than the games need. Running out of them means that something is stuck. */
const CALM_WAVES = 400

/** Games and a league on a real server, played while everything around them fails. */
class Storm {
  readonly ledger = new Ledger()
  readonly counts = { kills: 0, d1Faults: 0, unanswered: 0 }
  readonly players: Client[] = []
  readonly random: (below: number) => number
  /** The games that have yet to be seen finished. */
  readonly playing = new Set<string>()
  now = Date.parse('2030-01-10T12:00:00Z')
  leaguePath = ''
  league = null

  constructor(
    readonly server: TestServer,
    readonly receiver,
    readonly weather: Weather,
  ) {
    this.random = seededRandom(weather.seed)
  }

  async setUp() {
    const { server, players, weather } = this
    await server.setClock(this.now)
    for (let count = 0; count < weather.entrants; count++) {
      const player = await mailedPlayer(server, `Player ${count}`)
      accepted(await player.post('/api/me/webhooks', { url: `${this.receiver.url}/${player.id}` }))
      players.push(player)
    }
    for (let count = 0; count < weather.games; count++) {
      const [first, second] = [count, count + 1].map((at) => players[at % players.length])
      const seats = [first, count % 3 === 0 ? ('bot' as const) : second]
      this.playing.add(await server.game({ ...RACE, seats, seed: 1 + this.random(2 ** 30) }))
    }
    const plan = { name: 'Storm', game: 'toy', scenarios: ['race'], format: 'knockout' }
    const terms = { gamesPerPairing: 1, roundDays: 180, daysPerTurn: null }
    const { id, invite } = accepted(await players[0].post('/api/leagues', { ...plan, ...terms }))
    this.leaguePath = `/api/leagues/${id}`
    for (const player of players) {
      accepted(await player.post(`${this.leaguePath}/join`, { invite: invite.code }))
    }
    accepted(await players[0].post(`${this.leaguePath}/start`))
  }

  /** Lets time pass, and gives the games in which a person is to move, as that person sees them. */
  async look(time: number) {
    this.now += time
    await this.server.setClock(this.now)
    this.league = accepted(await this.server.guest.get(this.leaguePath))
    for (const { id } of this.league.rounds.flatMap(({ games }) => games)) {
      if (!this.ledger.knows(id)) this.playing.add(id)
    }
    const turns = []
    for (const id of this.playing) {
      const seen = await this.server.guest.table(id)
      this.ledger.saw(seen)
      if (seen.status === 'finished') this.playing.delete(id)
      const playerId = seen.seats[seen.waitingOn[0]]?.playerId
      const player = this.players.find((known) => known.id === playerId)
      if (player) turns.push({ player, table: await player.table(id) })
    }
    return turns
  }

  /** Leaping whenever it can keeps a race short. */
  choiceAt({ prompt }) {
    const ids = prompt.choices.map(({ id }) => id)
    return ids.includes('leap') && this.random(8) > 0 ? 'leap' : pickFrom(ids, this.random)
  }

  async move({ player, table }, choice: string) {
    const { id, version } = table
    const sent = this.ledger.sent(id, version, choice)
    const answer = await player
      .post(`/api/games/${id}/moves`, { version, choice })
      .catch(() => null)
    sent.status = answer?.status ?? null
    if (!answer) this.counts.unanswered++
  }

  async kill() {
    // Miniflare ends workerd with SIGKILL.
    await this.server.restart()
    this.counts.kills++
  }

  async stormyWave(kills: boolean) {
    const { server, random } = this
    const turns = await this.look(2 * MINUTE)
    const faults = d1Faults(random)
    await server.setFaults(...faults)
    // They are left to run into later waves, and a receiver that hangs holds them for long.
    for (let count = 0; count < 2; count++) server.guest.post('/api/probe/sweep').catch(() => null)
    const moves = turns.flatMap((turn) =>
      Array.from({ length: 1 + random(2) }, () => this.move(turn, this.choiceAt(turn.table))),
    )
    if (kills) {
      await Promise.all(moves.slice(0, 1))
      await Promise.all([this.kill(), ...moves])
      return
    }
    await Promise.all(moves)
    const times = (list) => list.reduce((sum, fault) => sum + fault.times, 0)
    this.counts.d1Faults += times(faults) - times(await server.setFaults())
  }

  async isAtRest() {
    if (this.playing.size > 0 || this.league.status !== 'finished') return false
    const owed = await this.server.sql("select id from jobs where id not like '%:deadline-%'")
    return owed.length === 0
  }

  async run() {
    const { server, receiver, weather } = this
    await this.setUp()
    const answers = seededRandom(~weather.seed)
    receiver.answerWith(() => receiverAnswer(answers, `${receiver.url}/redirected`))
    for (let wave = 1; wave <= weather.waves; wave++) {
      await this.stormyWave(wave % weather.killEvery === 0)
    }
    receiver.answerWith(() => 200)
    await this.kill()

    for (let wave = 0; !(await this.isAtRest()); wave++) {
      assert(wave < CALM_WAVES, `Stuck: ${JSON.stringify(await server.sql('select * from jobs'))}`)
      const turns = await this.look(3 * 60 * MINUTE)
      await Promise.all(turns.map((turn) => this.move(turn, this.choiceAt(turn.table))))
      await server.settled()
      await server.sweep(this.now)
    }
  }
}

/** Throws at the first promise that was broken. Otherwise it says how much was withstood. */
export async function weatherStorm(weather: Weather) {
  const receiver = await startReceiver()
  const server = await startServer({
    toys: true,
    variables: { BOT_MOVES: '2' },
    // Every injected fault is logged, which would bury a real failure's message.
    miniflare: {
      handleRuntimeStdio(...streams) {
        for (const stream of streams) stream.resume()
      },
    },
  })
  try {
    const storm = new Storm(server, receiver, weather)
    await storm.run()
    const { ledger, league, players } = storm
    assert.equal(league.champions.length, 1)
    const [{ made }] = await server.sql('select count(*) as made from games')
    const paired = league.rounds.flatMap(({ games }) => games).length
    assert.equal(made, weather.games + paired, 'The league made a game twice')
    return {
      ...storm.counts,
      games: made,
      moves: await ledger.checkMoves(server.guest),
      webhooks: ledger.checkWebhooks(receiver.requests),
      mails: await ledger.checkMail(players),
    }
  } finally {
    await server.stop()
    await receiver.close()
  }
}
