import type { EventDetail } from '../../../engine/events.ts'
import { counted } from '../../../engine/phrases.ts'
import { removeFrom } from '../../../engine/piles.ts'
import { exactly, type Harm, throwDice } from '../dice.ts'
import { sightIn } from '../dungeon/light.ts'
import { type QuestTurn, step } from '../kit.ts'
import { raiseShield, shieldsOf } from '../magic/shields.ts'
import type { Monster, Warrior } from '../state.ts'
import { isStanding, isUnder, nameOf, warriorOf } from '../warriors/party.ts'
import { PROFILES, rollToHit, type WarriorId } from '../warriors/profiles.ts'
import { harmWarrior, woundsAfterArmour } from '../warriors/wounds.ts'
import { engage } from './acting.ts'
import { BESTIARY, hasSpecial } from './bestiary.ts'
import { harmMonster, monsterId, monsterName, monsterNumbered, removeMonster } from './horde.ts'
import { isMissileTarget } from './targets.ts'

export const HELPLESS_BONUS = 2
const LEAP_KILLS_ON = 3

/** An attack that has hit, and may yet be turned aside. */
export interface Blow {
  warrior: WarriorId
  /** The attacker's number. */
  from: number
  /** "Orc 3 hits" */
  cause: string
  /** Null if it hit without a roll. */
  die: number | null
  /** Null for a web. */
  harm: Harm | null
}

function detailOf(turn: QuestTurn, { from, die, warrior }: Blow): EventDetail {
  const monster = monsterNumbered(turn.state, from)
  return {
    dice: die === null ? [] : [die],
    target: warrior,
    ...(monster && { piece: monsterId(monster) }),
  }
}

function rebounds(turn: QuestTurn, warrior: Warrior, blow: Blow, harm: Harm): boolean {
  if (!isUnder(warrior, 'rebound') || turn.die() < 6) return false
  const { dice, total } = throwDice(turn, harm)
  const wounds = { ...exactly(woundsAfterArmour(warrior, total, harm.direct)), direct: true }
  const monster = monsterNumbered(turn.state, blow.from)
  if (monster) harmMonster(turn, monster, wounds, warrior, 'The blow rebounds on', [6, ...dice])
  return true
}

export function landBlow(turn: QuestTurn, blow: Blow): void {
  const warrior = warriorOf(turn.state, blow.warrior)
  const detail = detailOf(turn, blow)
  if (!blow.harm) {
    warrior.webbed = isStanding(warrior)
    turn.log(`${blow.cause} ${nameOf(warrior)}.`, { ...detail, topic: 'special/web' })
  } else if (!rebounds(turn, warrior, blow, blow.harm)) {
    harmWarrior(turn, warrior, blow.harm, blow.cause, detail)
  }
}

function deliver(turn: QuestTurn, blow: Blow): void {
  const warrior = warriorOf(turn.state, blow.warrior)
  if (!isStanding(warrior)) return
  const opening = `${blow.cause} ${nameOf(warrior)}`
  const mayDodge = PROFILES[warrior.id].knack === 'dodge' && blow.die !== null
  if (isUnder(warrior, 'shield') && blow.die !== 6) {
    turn.log(`${opening}, but the Shield spell holds.`, detailOf(turn, blow))
  } else if (mayDodge && turn.die() === 6) {
    const detail = { ...detailOf(turn, blow), against: [6], topic: 'rule/dodge' }
    turn.log(`${opening}, but he dodges.`, detail)
  } else if (shieldsOf(turn.state, warrior, blow).length > 0) {
    turn.next(raiseShield(blow))
  } else {
    landBlow(turn, blow)
  }
}

const arrowLands = step<Blow>('arrow-lands', deliver)

/** One monster's attack, or a whole gang's. */
function swing(turn: QuestTurn, monster: Monster, warrior: Warrior, gang = 1): void {
  const { weaponSkill, damage, plural } = BESTIARY[monster.kind]
  const who = gang > 1 ? `A gang of ${gang} ${plural}` : monsterName(monster)
  const land = (verb: string, die: number | null, harm: Harm | null): void =>
    deliver(turn, { warrior: warrior.id, from: monster.number, cause: `${who} ${verb}`, die, harm })
  const spins = hasSpecial(monster, 'web')
  if (spins && warrior.webbed) {
    land('bites', null, { direct: true, ...damage })
    return
  }
  const handicaps = Number(warrior.webbed) + Number(isUnder(warrior, 'tripped'))
  const bonus = gang - 1 + handicaps * HELPLESS_BONUS
  const die = turn.die()
  if (die < rollToHit(weaponSkill, PROFILES[warrior.id].weaponSkill, bonus)) {
    turn.log(`${who} misses ${nameOf(warrior)}.`, {
      dice: [die],
      piece: monsterId(monster),
      target: warrior.id,
    })
  } else if (spins) {
    land('webs', die, null)
  } else {
    land('hits', die, { dice: damage.dice, plus: (damage.plus ?? 0) + gang - 1 })
  }
}

const leap = step<{ number: number; warrior: WarriorId }>('leap', (turn, { number, warrior }) => {
  const rat = monsterNumbered(turn.state, number)
  if (!rat) return
  const die = turn.die()
  if (die < LEAP_KILLS_ON) return
  const victim = warriorOf(turn.state, warrior)
  const { gold } = BESTIARY[rat.kind]
  turn.log(`${monsterName(rat)} dies in its leap: ${gold} gold for ${nameOf(victim)}.`, {
    dice: [die],
    piece: monsterId(rat),
    topic: 'special/leap',
  })
  victim.killGold += gold
  removeMonster(turn, rat, null)
})

export const meleeAttack = step<{ number: number }>('melee-attack', (turn, { number }) => {
  const monster = monsterNumbered(turn.state, number)
  const warrior = monster && engage(turn, monster)
  if (!monster || !warrior) return
  swing(turn, monster, warrior)
  if (hasSpecial(monster, 'leap')) turn.next(leap({ number, warrior: warrior.id }))
})

/** The gangs strike one at a time. `among` limits them to these monsters. */
export const gangsAttack = step<{ among: number[] | null }>('gangs-attack', (turn, { among }) => {
  const ready = turn.state.monsters.filter(
    (monster) =>
      hasSpecial(monster, 'gang') &&
      !monster.confused &&
      (among?.includes(monster.number) ?? true) &&
      engage(turn, monster),
  )
  const [first] = ready
  if (!first?.target) return
  const others = ready.filter(({ target }) => target !== first.target)
  swing(turn, first, warriorOf(turn.state, first.target), ready.length - others.length)
  turn.next(gangsAttack({ among: others.map(({ number }) => number) }))
})

/** Archers of one kind shoot together, and their hits are shared among the warriors they see. */
export const volley = step<{ archers: number[] }>('volley', (turn, { archers: numbers }) => {
  const { state } = turn
  const sees = sightIn(state)
  const targets = state.warriors.filter(isMissileTarget)
  const archers = state.monsters.filter(
    ({ number, at }) => numbers.includes(number) && targets.some((prey) => sees(at, prey.at)),
  )
  const beast = archers[0] && BESTIARY[archers[0].kind]
  if (!beast?.bow) return
  const { skill, damage } = beast.bow
  const seen = targets.filter((prey) => archers.some(({ at }) => sees(at, prey.at)))
  const dice = turn.roll(archers.length)
  const hits = archers
    .map((archer, index) => ({ archer, die: dice[index] ?? 1 }))
    .filter(({ die }) => die >= skill)
  turn.log(
    `A volley from ${counted(archers.length, beast.name, beast.plural)}: ` +
      `${counted(hits.length, 'hit')}, needing ${skill}.`,
    { dice, topic: 'rule/missiles' },
  )
  const evenHits = hits.length - (hits.length % seen.length)
  const spared = [...seen]
  hits.forEach(({ archer, die }, index) => {
    const warrior = (index < evenHits ? seen[index % seen.length] : null) ?? turn.pick(spared)
    if (index >= evenHits) removeFrom(spared, warrior)
    const cause = `${monsterName(archer)} shoots`
    const harm = { ...damage }
    turn.next(arrowLands({ warrior: warrior.id, from: archer.number, cause, die, harm }))
  })
})
