import { removeFrom } from '../../../engine/piles.ts'
import { bestBy } from '../../../engine/preference.ts'
import { exactly, type Harm } from '../dice.ts'
import { planOf } from '../dungeon/floor-plan.ts'
import type { Square } from '../dungeon/squares.ts'
import { decision, type QuestTurn } from '../kit.ts'
import { spendUse } from '../magic/inventory.ts'
import { BESTIARY } from '../monsters/bestiary.ts'
import { harmMonster, monsterAt, monsterId, monsterName } from '../monsters/horde.ts'
import { narrate } from '../narration.ts'
import { always, sweeping } from '../orders.ts'
import type { Item, Monster, Quest, Warrior } from '../state.ts'
import {
  isUnder,
  meleeBonusOf,
  nameOf,
  onBoard,
  putUnder,
  seatOfWarrior,
  warriorOf,
} from './party.ts'
import { BOW, PROFILES, rollToHit, type WarriorId } from './profiles.ts'
import { harmWarrior } from './wounds.ts'

const BERSERK_ROLL = 6
const ARROW_OF_DEATH = 3

type Swing = 1 | -1

export function meleeRoll(warrior: Warrior, monster: Monster): number {
  return rollToHit(PROFILES[warrior.id].weaponSkill, BESTIARY[monster.kind].weaponSkill)
}

export function swingsAxe(warrior: Warrior): boolean {
  return PROFILES[warrior.id].weapon === 'great axe' && !isUnder(warrior, 'hell-mace')
}

export function bowHarm(enchanted?: boolean): Harm {
  return { dice: BOW.dice, plus: BOW.plus + (enchanted ? ARROW_OF_DEATH : 0) }
}

function rollForBerserk(turn: QuestTurn, warrior: Warrior): void {
  const die = turn.die()
  const detail = { dice: [die], piece: warrior.id, topic: 'rule/berserk' }
  if (die === 1) {
    turn.log(`${nameOf(warrior)} lashes out blindly.`, detail)
    const plan = planOf(turn.state)
    for (const other of onBoard(turn.state)) {
      if (!plan.adjacent(warrior.at, other.at)) continue
      harmWarrior(turn, other, { ...exactly(1), direct: true }, 'His frenzy catches')
    }
  } else {
    warrior.berserk = die + warrior.kills >= BERSERK_ROLL
    turn.log(`${nameOf(warrior)} ${warrior.berserk ? 'goes berserk' : 'keeps his head'}.`, detail)
  }
}

/** The die that hit, none if the Lucky Talisman made it sure, or null after a miss. */
function tryToHit(
  turn: QuestTurn,
  warrior: Warrior,
  monster: Monster,
  needed: number,
): number[] | null {
  if (removeFrom(warrior.effects, 'lucky-talisman')) return []
  const die = turn.die()
  if (die >= needed) return [die]
  turn.log(`${nameOf(warrior)} misses ${monsterName(monster)}, needing ${needed}.`, {
    dice: [die],
    piece: warrior.id,
    target: monsterId(monster),
  })
  return null
}

/** Whether it killed an unwounded monster, and so carries on. */
function strike(turn: QuestTurn, warrior: Warrior, monster: Monster): boolean {
  const hit = tryToHit(turn, warrior, monster, meleeRoll(warrior, monster))
  if (!hit) return false
  const wasWhole = monster.wounds === BESTIARY[monster.kind].wounds
  const dice = turn.roll(swingsAxe(warrior) ? 2 : 1)
  const harm = exactly(Math.max(...dice) + meleeBonusOf(warrior))
  harmMonster(turn, monster, harm, warrior, `${nameOf(warrior)} hits`, [...hit, ...dice])
  if (dice[0] === 1 && dice[1] === 1) {
    putUnder(warrior, 'tripped')
    turn.log(`${nameOf(warrior)} trips over his axe.`, { topic: 'rule/great-axe' })
  }
  return wasWhole && monster.wounds === 0
}

/** The unbroken row of monsters round a square, starting next to `from`. */
export function rowFrom(state: Quest, centre: Square, from: Square, swing: Swing): Monster[] {
  const ring = planOf(state).ring(centre)
  const start = ring.indexOf(from)
  const row: Monster[] = []
  for (let steps = 1; steps < ring.length; steps++) {
    const monster = monsterAt(state, ring[(start + swing * steps) & 7])
    if (!monster) break
    row.push(monster)
  }
  return row
}

function sweep(turn: QuestTurn, warrior: Warrior, row: Monster[]): void {
  for (const monster of row) {
    narrate(turn, `The death-blow carries on to ${monsterName(monster)}.`, {
      topic: 'rule/death-blow',
    })
    if (!strike(turn, warrior, monster)) return
  }
}

interface Opening {
  warrior: WarriorId
  from: Square
}

function swingsOpen(state: Quest, { warrior, from }: Opening): { id: string; row: Monster[] }[] {
  const { at } = warriorOf(state, warrior)
  return [
    { id: 'clockwise', row: rowFrom(state, at, from, 1) },
    { id: 'anticlockwise', row: rowFrom(state, at, from, -1) },
  ].filter(({ row }) => row.length > 0)
}

const deathBlow = decision<Opening>('death-blow', {
  seat: seatOfWarrior,
  ask: () => 'A death-blow! Which way does the swing carry on?',
  choices: (state, opening) =>
    swingsOpen(state, opening).map(({ id, row }) => ({
      id,
      label: `Swing ${id}`,
      target: row.map(monsterId)[0],
      run: (turn) => sweep(turn, warriorOf(state, opening.warrior), row),
    })),
  order: {
    kind: sweeping,
    applies: always,
    decide: (policy, { state, data }) =>
      bestBy(swingsOpen(state, data), ({ row }) =>
        policy === 'richer' && row[0] ? BESTIARY[row[0].kind].gold : row.length,
      )?.id ?? 'clockwise',
  },
  final: true,
  topic: 'rule/death-blow',
})

export function attack(turn: QuestTurn, warrior: Warrior, monster: Monster): void {
  const mayRage = PROFILES[warrior.id].knack === 'berserk' && !warrior.berserk
  if (mayRage && !isUnder(warrior, 'fought')) rollForBerserk(turn, warrior)
  putUnder(warrior, 'fought')
  const opening = { warrior: warrior.id, from: monster.at }
  if (strike(turn, warrior, monster) && swingsOpen(turn.state, opening).length > 0) {
    turn.next(deathBlow(opening))
  }
}

export function shoot(turn: QuestTurn, warrior: Warrior, monster: Monster, arrows?: Item): void {
  putUnder(warrior, 'fought')
  if (arrows) {
    spendUse(turn.state, warrior, arrows)
    turn.log(`${nameOf(warrior)} nocks an Arrow of Death.`, { topic: 'item/arrows-of-death' })
  }
  const hit = tryToHit(turn, warrior, monster, PROFILES[warrior.id].ballisticSkill)
  if (!hit) return
  harmMonster(turn, monster, bowHarm(Boolean(arrows)), warrior, `${nameOf(warrior)} shoots`, hit)
}
