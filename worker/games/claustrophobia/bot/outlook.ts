import { type Distances, distanceAt, distancesFrom } from '../board/map.ts'
import { type Destination, rulesOf } from '../scenario.ts'
import type { GameState, TileId, Warrior } from '../state.ts'
import { humans, isHuman, warriorsOf } from '../warriors/roster.ts'
import { frontier } from './destinations.ts'

/** Stands in for "no way leads there", so that differences stay numbers. */
export const FAR = 40

interface Plan {
  destinations: Destination[]
  /** It has nowhere to be, and goes after the enemy. */
  hunts: boolean
  distances: Distances
}

/** What the bot works out about one position, each thing at most once. */
export class Outlook {
  readonly state: GameState
  readonly #fields = new Map<string, Distances>()
  readonly #plans = new Map<Warrior, Plan>()
  #toHumans: Distances | undefined
  #frontier: Destination[] | undefined

  constructor(state: GameState) {
    this.state = state
  }

  #field(tiles: TileId[]): Distances {
    const key = tiles.join()
    const field = this.#fields.get(key) ?? distancesFrom(this.state, tiles, { hopeful: true })
    this.#fields.set(key, field)
    return field
  }

  #unexplored(): Destination[] {
    this.#frontier ??= frontier(this.state)
    return this.#frontier
  }

  planOf(warrior: Warrior): Plan {
    const known = this.#plans.get(warrior)
    if (known) return known
    const { state } = this
    const human = isHuman(warrior)
    const wanted =
      rulesOf(state).guide.destinations?.(state, warrior) ?? (human ? this.#unexplored() : [])
    const hunts = wanted.length === 0
    const destinations = hunts
      ? warriorsOf(state, human ? 'demon' : 'human').map(({ tile }) => ({ tile }))
      : wanted
    const plan = {
      destinations,
      hunts,
      distances: this.#field(destinations.map(({ tile }) => tile)),
    }
    this.#plans.set(warrior, plan)
    return plan
  }

  /** Steps from the tile to where the warrior wants to be. */
  stepsToGo(warrior: Warrior, tile: TileId): number {
    return Math.min(FAR, distanceAt(this.planOf(warrior).distances, tile))
  }

  stepsToHumans(tile: TileId): number {
    this.#toHumans ??= this.#field(humans(this.state).map((human) => human.tile))
    return Math.min(FAR, distanceAt(this.#toHumans, tile))
  }

  /** Whether the tile lies between the Humans and where they are going. */
  isAhead(tile: TileId): boolean {
    return humans(this.state).some(
      (human) => this.stepsToGo(human, tile) < this.stepsToGo(human, human.tile),
    )
  }

  worthOf(warrior: Warrior): number {
    return rulesOf(this.state).guide.worth?.(this.state, warrior) ?? 1
  }
}
