import { quickMove } from '../../../worker/engine/bot.ts'
import type { Setup } from '../../../worker/engine/scenario.ts'
import { addTiles } from '../../../worker/games/claustrophobia/board/building.ts'
import type { KitId } from '../../../worker/games/claustrophobia/data/kit.ts'
import { claustrophobia } from '../../../worker/games/claustrophobia/game.ts'
import { giveDie } from '../../../worker/games/claustrophobia/phases/initiative.ts'
import { startPhase } from '../../../worker/games/claustrophobia/phases/round.ts'
import type { GameState } from '../../../worker/games/claustrophobia/state.ts'
import type { Intent } from '../../../worker/games/claustrophobia/steps.ts'
import type {
  ClaustrophobiaView,
  Phase,
  TileKind,
  WarriorKind,
} from '../../../worker/games/claustrophobia/view.ts'
import {
  addWarrior,
  humans,
  putOn,
  warriorById,
} from '../../../worker/games/claustrophobia/warriors/roster.ts'
import { hasTalent, statsOf } from '../../../worker/games/claustrophobia/warriors/stats.ts'
import { Sitting } from '../../support/sitting.ts'

/** A game of Claustrophobia under test, with short ways to set a position. */
export class Stage<Own = unknown> extends Sitting<GameState, Intent, ClaustrophobiaView> {
  constructor(scenario: string, given: Partial<Setup> & { seed?: number; dice?: number[] } = {}) {
    super(claustrophobia, scenario, given)
  }

  get own() {
    return this.state.own as Own
  }

  /** Lets the bot make the set-up choices. */
  skipSetUp() {
    while (this.state.phase === 'set-up') {
      this.play(quickMove(this.game, this.state, this.waitingOn()[0], 1))
    }
    return this
  }

  /** Empties both hands, so that no card gets in the way. */
  withoutCards() {
    this.state.advantages.hand = []
    this.state.events.hand = []
    return this
  }

  /** Drops whatever was pending and starts this phase. A Human with no die takes line 1. */
  begin(phase: Exclude<Phase, 'set-up'>) {
    Object.assign(this.state, { stack: [], activation: null, actionDice: [], destinyDice: [] })
    for (const human of humans(this.state)) giveDie(human, human.die || 1)
    return this.runSteps(startPhase({ phase }))
  }

  /** Starts a Threat Phase and leaves its dice unused, which brings it to the buying. */
  beginSpawning() {
    this.begin('threat')
    if (this.step() === 'before-destiny') this.play('roll')
    return this.play('done')
  }

  warrior(id: string) {
    return warriorById(this.state, id)
  }

  has(id: string) {
    return this.state.warriors.some((warrior) => warrior.id === id)
  }

  /** "1/2/4" */
  stats(id: string) {
    const { mvt, cbt, def } = statsOf(this.state, this.warrior(id))
    return `${mvt}/${cbt}/${def}`
  }

  hasTalent(id: string, talent: Parameters<typeof hasTalent>[2]) {
    return hasTalent(this.state, this.warrior(id), talent)
  }

  /** Adds figures. Their ids are "trog1", "hound1", "demon1", "brute1" and so on. */
  add(kind: WarriorKind, tile: number, count = 1) {
    for (let added = 0; added < count; added++) addWarrior(this.state, kind, tile)
    return this
  }

  /** Adds a Human whose id is his kind. */
  recruit(kind: WarriorKind, tile: number, die: number, ...kit: KitId[]) {
    giveDie(addWarrior(this.state, kind, tile, { id: kind, kit }), die)
    return this
  }

  put(id: string, tile: number) {
    putOn(this.state, this.warrior(id), tile)
    return this
  }

  die(id: string, face: number) {
    giveDie(this.warrior(id), face)
    return this
  }

  /** Cancels lines. Call `die` afterwards to make the Human Exhausted. */
  wound(id: string, ...lines: number[]) {
    this.warrior(id).lost.push(...lines)
    this.warrior(id).health -= lines.length
    return this
  }

  /** Adds tiles from rows of kind, x, y and openings. Their ids count on from the last. */
  lay(...rows: [TileKind, number, number, string][]) {
    addTiles(this.state, rows)
    return this
  }

  /** Puts these tiles on top of the main pile. */
  stack(...cards: GameState['discards']) {
    this.state.piles.main.unshift(...cards)
    return this
  }

  advantages(...cards: GameState['advantages']['hand']) {
    this.state.advantages.hand = cards
    return this
  }

  eventCards(...cards: GameState['events']['hand']) {
    this.state.events.hand = cards
    return this
  }

  tokens(kind: string) {
    return this.state.tokens.filter((token) => token.kind === kind)
  }

  /** "human", "demon", "draw", or null while the game goes on. */
  winner() {
    const { result } = this.state
    return result && (['human', 'demon'][result.winners[0]] ?? 'draw')
  }
}

/** A scenario in its first round, with no cards in hand. */
export function started<Own = unknown>(
  scenario: string,
  given?: ConstructorParameters<typeof Stage>[1],
) {
  return new Stage<Own>(scenario, given).skipSetUp().withoutCards()
}

/** Tiles 1, 2, 3… in a row from west to east, open at both ends, with nobody on them and no goal. */
export function corridor(...kinds: TileKind[]) {
  const game = started('the-survivors')
  Object.assign(game.state, { tiles: [], warriors: [], trail: null, threat: 0 })
  return game.lay(...kinds.map((kind, x): [TileKind, number, number, string] => [kind, x, 0, 'EW']))
}
