import { chanceToReach } from '../../../engine/odds.ts'
import { bestBy } from '../../../engine/preference.ts'
import { planOf } from '../dungeon/floor-plan.ts'
import { sightIn } from '../dungeon/light.ts'
import { yetToFight } from '../magic/ability.ts'
import { BESTIARY } from '../monsters/bestiary.ts'
import { adjacentMonsters } from '../monsters/horde.ts'
import type { Monster, Quest, Warrior } from '../state.ts'
import { bowHarm, rowFrom } from '../warriors/attacks.ts'
import { isHeld } from '../warriors/move-choices.ts'
import { canWalk, walksOf } from '../warriors/moving.ts'
import { meleeOdds, shotOdds } from '../warriors/odds.ts'
import { attacksOf, isFree } from '../warriors/party.ts'
import { PROFILES } from '../warriors/profiles.ts'
import { meleeRater, worthOfShot } from './stance.ts'
import { worthOfBlow } from './worth.ts'

/** What a comrade's blow is worth, while it is not known whom he will walk up to. */
const A_BLOW = 1.5

/** What the warriors who have yet to fight this turn may expect to do from where they stand. */
export class Onslaught {
  /** The menace that they take away. */
  worth = 0
  readonly #state: Quest
  readonly #survival = new Map<Monster, number>()

  constructor(state: Quest) {
    this.#state = state
    for (const warrior of yetToFight(state, 'activation').filter(isFree)) {
      const foes = canWalk(warrior) ? adjacentMonsters(state, warrior.at) : []
      if (foes.length > 0) this.#melee(warrior, foes)
      else if (!this.#shoots(warrior) && this.#canCharge(warrior)) {
        this.worth += A_BLOW * attacksOf(warrior)
      }
    }
  }

  /** The chance that it is left to act. */
  survival(monster: Monster): number {
    return this.#survival.get(monster) ?? 1
  }

  #melee(warrior: Warrior, foes: Monster[]): void {
    const rate = meleeRater(this.#state, warrior)
    const mayRage = PROFILES[warrior.id].knack === 'berserk' && !warrior.berserk
    const rage = mayRage ? Math.min(5 / 6, chanceToReach(6 - warrior.kills)) : 0
    for (let left = attacksOf(warrior) + rage; left > 0; left--) {
      const foe = bestBy(foes, (one) => this.survival(one) * rate(warrior.at, one))
      if (foe) this.#swing(warrior, foe, Math.min(1, left))
    }
  }

  #swing(warrior: Warrior, foe: Monster, chance: number): void {
    const clockwise = rowFrom(this.#state, warrior.at, foe.at, 1)
    const other = rowFrom(this.#state, warrior.at, foe.at, -1)
    let carried = chance
    for (const monster of [foe, ...(other.length > clockwise.length ? other : clockwise)]) {
      const { kill } = meleeOdds(warrior, monster)
      const isThere = this.survival(monster)
      this.#strike(monster, carried, kill, worthOfBlow(warrior, monster))
      if (monster.wounds < BESTIARY[monster.kind].wounds) return
      carried *= isThere * kill
    }
  }

  #shoots(warrior: Warrior): boolean {
    if (!PROFILES[warrior.id].bow) return false
    const sees = sightIn(this.#state)
    const marks = this.#state.monsters.filter(({ at }) => sees(warrior.at, at))
    const mark = bestBy(marks, (one) => this.survival(one) * worthOfShot(warrior, one))
    if (!mark) return false
    this.#strike(mark, 1, shotOdds(warrior, mark, bowHarm()).kill, worthOfShot(warrior, mark))
    return true
  }

  /** The acting warrior's own move is the one being judged, so he is not counted on for another. */
  #canCharge(warrior: Warrior): boolean {
    const state = this.#state
    if (warrior.id === state.acting?.warrior || !canWalk(warrior) || isHeld(state, warrior)) {
      return false
    }
    const plan = planOf(state)
    const walks = walksOf(state, warrior)
    return state.monsters.some(({ at }) => plan.neighbours(at).some((post) => walks.has(post)))
  }

  #strike(monster: Monster, chance: number, kill: number, worth: number): void {
    const isThere = this.survival(monster)
    this.worth += chance * isThere * worth
    this.#survival.set(monster, isThere * (1 - chance * kill))
  }
}
