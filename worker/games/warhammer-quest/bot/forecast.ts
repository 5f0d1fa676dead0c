import { stepsTo } from '../../../engine/geometry/paths.ts'
import { chanceToReach } from '../../../engine/odds.ts'
import { bestBy } from '../../../engine/preference.ts'
import type { Harm } from '../dice.ts'
import { planOf } from '../dungeon/floor-plan.ts'
import { sightIn } from '../dungeon/light.ts'
import { isOpenToMonsters, occupiedSquares } from '../dungeon/occupancy.ts'
import type { Square } from '../dungeon/squares.ts'
import { monstersInOrder, prowlsOf, spearReaches } from '../monsters/acting.ts'
import { BESTIARY, hasSpecial } from '../monsters/bestiary.ts'
import { HELPLESS_BONUS } from '../monsters/blows.ts'
import { isMeleeTarget, isMissileTarget } from '../monsters/targets.ts'
import type { Monster, Quest, Warrior } from '../state.ts'
import { chanceOfTotal } from '../warriors/odds.ts'
import { isUnder, onBoard, protectionOf } from '../warriors/party.ts'
import { PROFILES, rollToHit } from '../warriors/profiles.ts'
import type { Onslaught } from './onslaught.ts'

/** How one warrior may come out of the Monsters' Phase. */
export class Outlook {
  readonly warrior: Warrior
  /** The chance of each number of Wounds left. */
  readonly left: number[]
  webbed: number
  attackers = 0

  constructor(warrior: Warrior) {
    this.warrior = warrior
    this.left = [...Array<number>(warrior.wounds).fill(0), 1]
    this.webbed = Number(warrior.webbed)
  }

  get down(): number {
    return this.left[0] ?? 0
  }

  /** The chance that an attack which needs this roll gets through to him. */
  chanceOfHit(roll: number): number {
    const { warrior } = this
    const dodge = PROFILES[warrior.id].knack === 'dodge' ? 5 / 6 : 1
    const rebound = isUnder(warrior, 'rebound') ? 5 / 6 : 1
    return chanceToReach(isUnder(warrior, 'shield') ? 6 : roll) * dodge * rebound
  }

  suffer(chance: number, { dice, plus = 0, direct }: Harm): void {
    const { left } = this
    const edge = plus - (direct ? 0 : protectionOf(this.warrior))
    for (let from = 1; from < left.length; from++) {
      const struck = chance * (left[from] ?? 0)
      if (struck === 0) continue
      // From the worst outcome up, so `worse` is the chance of more damage than this.
      let worse = 0
      for (let to = 0; to < from; to++) {
        const atLeast = chanceOfTotal(dice, from - to - edge)
        left[to] = (left[to] ?? 0) + struck * (atLeast - worse)
        worse = atLeast
      }
      left[from] = (left[from] ?? 0) - struck * worse
    }
  }
}

/** A spider's bite, as a harm with the same mean. */
const BITE: Harm = { dice: 0, plus: 2, direct: true }

function strike(monster: Monster, prey: Outlook, chance: number): void {
  const { warrior } = prey
  const { weaponSkill, damage } = BESTIARY[monster.kind]
  const bonus = warrior.webbed ? HELPLESS_BONUS : 0
  const hit = prey.chanceOfHit(rollToHit(weaponSkill, PROFILES[warrior.id].weaponSkill, bonus))
  if (hasSpecial(monster, 'web')) {
    prey.suffer(chance * prey.webbed, BITE)
    prey.webbed += (1 - prey.webbed) * chance * hit
  } else {
    prey.suffer(chance * hit, damage)
  }
}

/** The Monsters' Phase, played by its rules with chances in place of dice. */
class Forecast {
  readonly party: Outlook[]
  readonly #state: Quest
  readonly #onslaught: Onslaught
  readonly #targets: Outlook[]
  readonly #occupied: Set<Square>
  /** The squares of monsters that may be dead by then, with the chance of it. */
  readonly #vacancies = new Map<Square, number>()

  constructor(state: Quest, onslaught: Onslaught) {
    this.party = onBoard(state).map((warrior) => new Outlook(warrior))
    this.#state = state
    this.#onslaught = onslaught
    this.#targets = this.party.filter(({ warrior }) => isMeleeTarget(warrior))
    this.#occupied = occupiedSquares(state)
    for (const monster of state.monsters) {
      const survival = onslaught.survival(monster)
      if (survival < 1) this.#vacancies.set(monster.at, 1 - survival)
      const prey = this.#beside(monster.at).find(({ warrior }) => warrior.id === monster.target)
      if (prey) prey.attackers += survival
    }
  }

  act(monster: Monster): void {
    const chance = this.#onslaught.survival(monster)
    if (hasSpecial(monster, 'fly')) {
      this.#swoop(monster, chance)
      return
    }
    const near = this.#inReach(monster, monster.at)
    if (near.length > 0) this.#fight(monster, near, chance)
    else if (BESTIARY[monster.kind].bow) this.#shoot(monster, chance)
    else this.#closeIn(monster, chance)
  }

  #beside(square: Square): Outlook[] {
    const around = planOf(this.#state).neighbours(square)
    return this.#targets.filter(({ warrior }) => around.includes(warrior.at))
  }

  #inReach(monster: Monster, from: Square): Outlook[] {
    const beside = this.#beside(from)
    if (beside.length > 0 || !hasSpecial(monster, 'reach')) return beside
    return this.#targets.filter(({ warrior }) => spearReaches(this.#state, from, warrior))
  }

  /** Once its target is down, its blows go to the next warrior in reach. */
  #fight(monster: Monster, near: Outlook[], chance: number, chosen?: Outlook): void {
    const kept = near.find(({ warrior }) => warrior.id === monster.target)
    const prey = chosen ?? kept ?? bestBy(near, ({ attackers }) => -attackers)
    if (!prey) return
    if (prey !== kept) prey.attackers += chance
    const next = near.find((other) => other !== prey)
    for (let made = monster.confused ? 1 : 0; made < BESTIARY[monster.kind].attacks; made++) {
      if (next && prey.down > 0) strike(monster, next, chance * prey.down)
      strike(monster, prey, chance)
    }
  }

  #swoop(monster: Monster, chance: number): void {
    const state = this.#state
    const isPerch = (square: Square): boolean =>
      square === monster.at || (!this.#occupied.has(square) && isOpenToMonsters(state, square))
    const open = this.#targets.filter(({ warrior }) =>
      planOf(state).neighbours(warrior.at).some(isPerch),
    )
    for (const prey of open) strike(monster, prey, chance / open.length)
  }

  #shoot(archer: Monster, chance: number): void {
    const { bow } = BESTIARY[archer.kind]
    if (!bow || archer.confused) return
    const sees = sightIn(this.#state)
    const marks = this.party.filter(({ warrior }) => isMissileTarget(warrior))
    const seen = marks.filter(({ warrior }) => sees(archer.at, warrior.at))
    // One that must first find a square to shoot from does so about half the time.
    const share = seen.length > 0 ? chance / seen.length : chance / marks.length / 2
    for (const prey of seen.length > 0 ? seen : marks) {
      prey.suffer(share * prey.chanceOfHit(bow.skill), bow.damage)
    }
  }

  #closeIn(monster: Monster, chance: number): void {
    const plan = planOf(this.#state)
    const walks = prowlsOf(this.#state, monster, this.#occupied)
    const posts = this.#targets.flatMap((prey) =>
      plan.neighbours(prey.warrior.at).map((square) => ({ prey, square })),
    )
    const isVacated = (square: Square): boolean =>
      this.#vacancies.has(square) && plan.neighbours(square).some((next) => walks.has(next))
    const free = posts.filter(({ square }) => walks.has(square))
    const post = bestBy(
      free.length > 0 ? free : posts.filter(({ square }) => isVacated(square)),
      ({ prey }) => -Math.round(prey.attackers),
      ({ square }) => -stepsTo(walks, square),
    )
    if (!post) return
    const isOpen = this.#vacancies.get(post.square) ?? 1
    this.#vacancies.delete(post.square)
    this.#occupied.add(post.square)
    if (free.length > 0) this.#occupied.delete(monster.at)
    this.#fight(monster, this.#beside(post.square), chance * isOpen, post.prey)
  }
}

/** How each warrior on the board may fare, if nobody moves before the monsters do. */
export function outlooksOf(state: Quest, onslaught: Onslaught): Outlook[] {
  const forecast = new Forecast(state, onslaught)
  for (const monster of monstersInOrder(state)) forecast.act(monster)
  return forecast.party
}
