import { accepted, type Client } from '../support/client.ts'

export const DAY = 24 * 60 * 60 * 1000
export const RACES = { name: 'Spring races', game: 'toy', scenarios: ['race'] }
export const DUELS = { game: 'claustrophobia', scenarios: ['cleansing-with-fire'] }
export const SOLO = { game: 'helden-in-der-unterwelt', scenarios: ['solitaire'] }

/** Has the league's own jobs run, as the sweeps of the next minutes would. */
export async function catchUp(server, time = Date.now()) {
  // They go to the front of the queue, since these tests wait for no notice and no backoff.
  const hasten = `update jobs set due_at = 0
    where id like 'league:%' and (due_at <= ? or id not like '%:deadline-%') returning id`
  await server.settled()
  for (let sweeps = 0; (await server.sql(hasten, time)).length > 0; sweeps++) {
    if (sweeps > 200) throw new Error('The league never settles')
    await server.sweep(time)
  }
}

/** A league, its organiser and its entrants, driven through the API. */
export class Scene {
  readonly players: Client[] = []

  constructor(
    readonly server,
    readonly organiser: Client,
    readonly id: string,
    readonly invite: string,
  ) {}

  get path() {
    return `/api/leagues/${this.id}`
  }

  player(id: string) {
    return this.players.find((player) => player.id === id)
  }

  async enter(name: string, invite = this.invite) {
    const player = await this.server.player(name)
    this.players.push(player)
    accepted(await player.post(`${this.path}/join`, { invite }))
    return player
  }

  async view(viewer = this.organiser) {
    await catchUp(this.server)
    return accepted(await viewer.get(this.path))
  }

  async start() {
    accepted(await this.organiser.post(`${this.path}/start`))
    return this.view()
  }

  async act(act) {
    accepted(await this.organiser.post(`${this.path}/acts`, act))
    return this.view()
  }

  async resign(game, playerId: string) {
    accepted(await this.player(playerId).post(`/api/games/${game.id}/resign`))
  }

  /** All but the earliest entrant of a game resign it, the latest first. */
  byStrength = (game) => {
    const place = (id) => this.players.indexOf(this.player(id))
    return game.players.toSorted((a, b) => place(b) - place(a)).slice(0, -1)
  }

  /** Ends the games that are running. `losers` names who resigns each. */
  async playRound(losers = this.byStrength) {
    const { rounds } = await this.view()
    for (const game of rounds.flatMap(({ games }) => games).filter(({ points }) => !points)) {
      for (const id of losers(game)) await this.resign(game, id)
    }
    return this.view()
  }

  async playSeason(losers = this.byStrength) {
    for (let rounds = 0; rounds < 30; rounds++) {
      const league = await this.playRound(losers)
      if (league.status === 'finished') return league
    }
    throw new Error('The season never ends')
  }
}

/** Its entrants are called P1, P2 and so on, and all follow the link at once. */
export async function openLeague(server, plan, size = 0) {
  const organiser = await server.player('Olga')
  const league = accepted(await organiser.post('/api/leagues', { ...RACES, ...plan }))
  const scene = new Scene(server, organiser, league.id, league.invite?.code)
  for (let done = 0; done < size; done += 32) {
    const numbers = Array.from({ length: Math.min(32, size - done) }, (_, at) => done + at + 1)
    await Promise.all(numbers.map((number) => scene.enter(`P${number}`)))
  }
  scene.players.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
  return scene
}

export function scores({ standings }) {
  return Object.fromEntries(standings.map(({ player, points }) => [player.name, points]))
}
