import { type Cell, shifted } from '../../../engine/geometry/grid.ts'
import { counted } from '../../../engine/phrases.ts'
import type { Dice, Harm } from '../dice.ts'
import { planOf } from '../dungeon/floor-plan.ts'
import { litSections, sightIn } from '../dungeon/light.ts'
import { sectionAt } from '../dungeon/sections.ts'
import { SHAPES, type ShapeId, terrainOf } from '../dungeon/shapes.ts'
import { type Square, squareAt, squareId } from '../dungeon/squares.ts'
import type { QuestTurn } from '../kit.ts'
import { harmMonster, inCombat, monsterId, monsterName, monstersOn } from '../monsters/horde.ts'
import type { Effect, Item, Monster, Quest, Warrior } from '../state.ts'
import { isUnder, missingWounds, nameOf, onBoard, putUnder } from '../warriors/party.ts'
import { harmWarrior, healByDice } from '../warriors/wounds.ts'
import type { ItemId } from './items.ts'
import type { SpellId } from './spells.ts'

/** After the Power roll, in one's own activation, before the monsters act, and as the turn ends. */
export type Moment = 'power' | 'activation' | 'monsters' | 'end' | 'deaths'

/** One way to use a spell or an item now. */
export interface Use {
  /** Ends the choice's id. */
  key?: string
  /** Ends its label: "on Orc 3". */
  words?: string
  target?: string
  place?: string
  /** The squares that it covers, for the board to show. */
  variant?: string
  /** Whom it affects. */
  monsters?: Monster[]
  warriors?: Warrior[]
  /** What it does to each of them. */
  harm?: Harm
  cure?: Dice
  apply(turn: QuestTurn): void
}

export interface Ability {
  role: 'attack' | 'boost' | 'guard' | 'heal' | 'revive'
  /** The Power that it takes, if it is a spell. */
  cost?: number
  uses(state: Quest, user: Warrior, moment: Moment): Use[]
}

/** A use that a warrior can make and pay for. */
export interface Offering {
  id: string
  card: SpellId | ItemId
  name: string
  ability: Ability
  use: Use
  user: Warrior
  /** The item that it spends, which may be a fallen comrade's. */
  item?: { held: Item; owner: Warrior }
  /** The Deathstone is to pay for the spell. */
  byStone?: boolean
}

export function onWarrior(warrior: Warrior, apply: Use['apply'], cure?: Dice): Use {
  const { id } = warrior
  return { key: id, words: `on ${nameOf(warrior)}`, target: id, warriors: [warrior], cure, apply }
}

export function onMonster(monster: Monster, apply: Use['apply'], harm?: Harm): Use {
  const id = monsterId(monster)
  return {
    key: id,
    words: `on ${monsterName(monster)}`,
    target: id,
    monsters: [monster],
    harm,
    apply,
  }
}

export function monstersInSight(state: Quest, { at }: Warrior): Monster[] {
  if (!inCombat(state)) return []
  const sees = sightIn(state)
  return state.monsters.filter((monster) => sees(at, monster.at))
}

export function bolts(state: Quest, user: Warrior, harm: Harm, cause: string): Use[] {
  return monstersInSight(state, user).map((monster) =>
    onMonster(monster, (turn) => harmMonster(turn, monster, harm, user, cause), harm),
  )
}

export interface Area {
  squares: Square[]
  monsters: Monster[]
  warriors: Warrior[]
}

const BLOCK = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
]

const blocks: Partial<Record<ShapeId, Cell[][]>> = {}

function blocksOf(shape: ShapeId): Cell[][] {
  blocks[shape] ??= SHAPES[shape].cells
    .map((corner) => BLOCK.map((offset) => shifted(corner, offset)))
    .filter((cells) => cells.every((cell) => terrainOf(shape, cell)))
  return blocks[shape]
}

/** Each block of four squares, within one section and partly in sight, that holds a monster. */
export function areasInSight(state: Quest, user: Warrior): Area[] {
  if (!inCombat(state)) return []
  const sees = sightIn(state)
  const plan = planOf(state)
  const areas: Area[] = []
  for (const section of litSections(state)) {
    const present = monstersOn(state, section)
    if (present.length === 0) continue
    for (const block of blocksOf(sectionAt(state, section).shape)) {
      const squares = block.map((cell) => squareAt(section, cell))
      const monsters = present.filter(({ at }) => squares.includes(at))
      if (monsters.length === 0) continue
      if (!squares.some((square) => plan.isFloor(square) && sees(user.at, square))) continue
      const warriors = state.warriors.filter(({ at }) => squares.includes(at))
      areas.push({ squares, monsters, warriors })
    }
  }
  return areas
}

export function onArea(
  { squares, monsters, warriors }: Area,
  apply: Use['apply'],
  harm?: Harm,
): Use {
  const corners = squares.map(squareId)
  const victims = [counted(monsters.length, 'monster'), ...warriors.map(nameOf)].join(', ')
  const words = `on ${corners[0]} to ${corners[3]} (${victims})`
  return {
    key: corners[0],
    words,
    place: corners[0],
    variant: corners.join(' '),
    monsters,
    warriors,
    harm,
    apply,
  }
}

export function blasts(areas: Area[], user: Warrior, harm: Harm, cause: string): Use[] {
  return areas.map((area) => {
    const apply = (turn: QuestTurn): void => {
      for (const monster of area.monsters) harmMonster(turn, monster, harm, user, cause)
      for (const warrior of area.warriors) harmWarrior(turn, warrior, harm, cause)
    }
    return onArea(area, apply, harm)
  })
}

/** Puts one of these warriors under an effect that he does not have yet. */
export function blessings(warriors: Warrior[], effect: Effect): Use[] {
  return warriors
    .filter((warrior) => !isUnder(warrior, effect))
    .map((warrior) => onWarrior(warrior, () => putUnder(warrior, effect)))
}

export function wounded(warriors: Warrior[]): Warrior[] {
  return warriors.filter((warrior) => missingWounds(warrior) > 0)
}

export function cures(warriors: Warrior[], cure: Dice): Use[] {
  return wounded(warriors).map((warrior) =>
    onWarrior(warrior, (turn) => healByDice(turn, warrior, cure), cure),
  )
}

export function cureAll(warriors: Warrior[], cure: Dice): Use[] {
  const patients = wounded(warriors)
  const apply = (turn: QuestTurn): void => {
    for (const patient of patients) healByDice(turn, patient, cure)
  }
  return patients.length > 0 ? [{ warriors: patients, cure, apply }] : []
}

/** The standing warriors who may still fight this turn. */
export function yetToFight(state: Quest, moment: Moment): Warrior[] {
  if (moment !== 'power' && moment !== 'activation') return []
  const { acting, order } = state
  const done = acting ? order.slice(0, order.indexOf(acting.warrior)) : []
  return onBoard(state).filter(
    (warrior) => warrior.wounds > 0 && !done.includes(warrior.id) && !isUnder(warrior, 'fought'),
  )
}
