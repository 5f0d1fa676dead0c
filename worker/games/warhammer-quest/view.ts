import type { Cell } from '../../engine/geometry/grid.ts'
import { adventureOf } from './adventures/index.ts'
import { taskOf, taskSquares } from './adventures/tasks.ts'
import { BREAKTHROUGH, OBSTACLE_NAMES, workingSquares } from './dungeon/digging.ts'
import { litSections } from './dungeon/light.ts'
import {
  barrierBetween,
  doorId,
  obstacleAt,
  sectionName,
  terrainAt,
  unfolded,
} from './dungeon/sections.ts'
import { DUNGEON_CARDS, type DungeonCard, SHAPES, type Terrain } from './dungeon/shapes.ts'
import { NOWHERE, sectionId, squareAt, squareId } from './dungeon/squares.ts'
import { magicFails } from './dungeon/stair.ts'
import { ITEMS, type ItemId } from './magic/items.ts'
import { SPELLS, type SpellId } from './magic/spells.ts'
import { BESTIARY, type MonsterKind } from './monsters/bestiary.ts'
import { isPlaced, monsterId, monsterName } from './monsters/horde.ts'
import type { Effect, Quest, Section, Warrior } from './state.ts'
import { goldOf, scoreOf } from './turn/result.ts'
import { isPinned } from './warriors/moving.ts'
import { attacksOf, isDown, nameOf, protectionOf, strengthOf } from './warriors/party.ts'
import { PROFILES, type WarriorId } from './warriors/profiles.ts'

export type { DungeonCard, ItemId, MonsterKind, SpellId, WarriorId }

/** Positions are on a section's sheet, with y growing northwards. */
export interface SquareView extends Cell {
  id: string
  terrain: Terrain | 'rift'
}

/** It lies on the edge of two squares, on the side that it faces: 0 is north, 1 east. */
export interface DoorView {
  id: string
  cells: Cell[]
  facing: number
  state: 'open' | 'unexplored' | 'portcullis' | 'blocked'
  cards: number
  /** The sheet beyond it, if that is another. */
  toSheet: number | null
}

export interface SectionView {
  id: string
  card: DungeonCard
  kind: string
  name: string
  sheet: number
  lower: boolean
  /** The number, from 0, of the section whose door leads here. */
  parent: number | null
  entered: boolean
  lit: boolean
  roof: 'sound' | 'falling' | 'fallen'
  squares: SquareView[]
  doors: DoorView[]
}

export interface CardView<Id> {
  id: Id
  name: string
  text: string
  /** "3 Power", "2 left", "used" */
  note: string
  spent: boolean
}

export interface WarriorView {
  id: WarriorId
  name: string
  seat: number
  at: string | null
  wounds: number
  fullWounds: number
  gold: number
  facts: Record<string, string>
  conditions: string[]
  items: CardView<ItemId>[]
}

export interface MonsterView {
  id: string
  kind: MonsterKind
  name: string
  number: number
  at: string
  wounds: number
  fullWounds: number
  confused: boolean
}

export interface QuestView {
  adventure: string
  phase: Quest['phase']
  acting: WarriorId | null
  sections: SectionView[]
  /** In acting order. */
  warriors: WarriorView[]
  monsters: MonsterView[]
  reserve: number
  magic: { roll: number; power: number; tokens: number; fails: boolean }
  spells: CardView<SpellId>[]
  digs: { name: string; section: string; dug: number; needed: number }[]
  /** The cards down the spiral stair, once they are shuffled out. */
  cardsBelow: number
  taskSquares: string[]
  score: number
}

const FATES: Record<Warrior['fate'], string[]> = {
  here: [],
  climbing: ['Climbing'],
  dead: ['Dead'],
  vanished: ['Lost'],
  escaped: ['Escaped'],
}

function effectName(effect: Effect): string[] {
  if (effect in SPELLS) return [SPELLS[effect as SpellId].name]
  if (effect in ITEMS) return [ITEMS[effect as ItemId].name]
  return effect === 'tripped' ? ['Tripped'] : []
}

export function conditionsOf(state: Quest, warrior: Warrior): string[] {
  const flags = {
    Down: isDown(warrior),
    Webbed: warrior.webbed,
    'In a pit': warrior.inPit,
    Berserk: warrior.berserk,
    Pinned: PROFILES[warrior.id].escape > 1 && isPinned(state, warrior),
    'Life Force': warrior.feeds !== null,
  }
  const flagged = Object.entries(flags)
    .filter(([, holds]) => holds)
    .map(([name]) => name)
  return [...FATES[warrior.fate], ...flagged, ...warrior.effects.flatMap(effectName)]
}

function warriorView(state: Quest, warrior: Warrior): WarriorView {
  return {
    id: warrior.id,
    name: nameOf(warrior),
    seat: warrior.seat,
    at: warrior.at === NOWHERE ? null : squareId(warrior.at),
    wounds: warrior.wounds,
    fullWounds: warrior.fullWounds,
    gold: goldOf(warrior),
    facts: {
      Skill: String(PROFILES[warrior.id].weaponSkill),
      Strength: String(strengthOf(warrior)),
      Toughness: String(protectionOf(warrior)),
      Attacks: String(attacksOf(warrior)),
    },
    conditions: conditionsOf(state, warrior),
    items: warrior.items.map(({ card, uses }) => ({
      id: card,
      name: ITEMS[card].name,
      text: ITEMS[card].text,
      note: uses === 0 ? 'used' : uses > 1 ? `${uses} left` : '',
      spent: uses === 0,
    })),
  }
}

function doorViews(state: Quest, section: Section, index: number): DoorView[] {
  return SHAPES[section.shape].exits.flatMap((doorway, exit): DoorView[] => {
    const { to = null, cards = [] } = section.exits[exit] ?? {}
    if (to === null && cards.length === 0) return []
    const barrier = to === null ? undefined : barrierBetween(state, index, to)
    const shut = barrier?.kind === 'portcullis' ? 'portcullis' : 'blocked'
    const sheet = state.sections[to ?? index]?.sheet ?? section.sheet
    return [
      {
        id: doorId({ section: index, exit }),
        cells: doorway.cells.map((cell) => unfolded(section, cell)),
        facing: (section.quarters + doorway.facing) & 3,
        state: to === null ? 'unexplored' : barrier ? shut : 'open',
        cards: cards.length,
        toSheet: sheet === section.sheet ? null : sheet,
      },
    ]
  })
}

function sectionView(state: Quest, section: Section, index: number, lit: number[]): SectionView {
  const falling = obstacleAt(state, index, 'cave-in') ? 'falling' : 'sound'
  return {
    id: sectionId(index),
    card: section.card,
    kind: DUNGEON_CARDS[section.card].kind,
    name: sectionName(state, index),
    sheet: section.sheet,
    lower: section.lower,
    parent: section.parent,
    entered: section.entered,
    lit: lit.includes(index),
    roof: obstacleAt(state, index, 'collapse') ? 'fallen' : falling,
    squares: SHAPES[section.shape].cells.map((cell) => {
      const square = squareAt(index, cell)
      const isRift = state.rifts.some(({ squares }) => squares.includes(square))
      const terrain = isRift ? 'rift' : (terrainAt(state, square) ?? 'floor')
      return { id: squareId(square), ...unfolded(section, cell), terrain }
    }),
    doors: doorViews(state, section, index),
  }
}

/** Only the order of the decks is secret, so every viewer gets the same picture. */
export function viewOf(state: Quest): QuestView {
  const lit = litSections(state)
  const party = state.order.flatMap((id) => state.warriors.filter((warrior) => warrior.id === id))
  return {
    adventure: adventureOf(state).name,
    phase: state.phase,
    acting: state.acting?.warrior ?? null,
    sections: state.sections.map((section, index) => sectionView(state, section, index, lit)),
    warriors: party.map((warrior) => warriorView(state, warrior)),
    monsters: state.monsters.filter(isPlaced).map((monster) => ({
      id: monsterId(monster),
      kind: monster.kind,
      name: monsterName(monster),
      number: monster.number,
      at: squareId(monster.at),
      wounds: monster.wounds,
      fullWounds: BESTIARY[monster.kind].wounds,
      confused: monster.confused ?? false,
    })),
    reserve: state.monsters.filter((monster) => !isPlaced(monster)).length,
    magic: {
      roll: state.powerRoll,
      power: state.power,
      tokens: state.tokens,
      fails: magicFails(state),
    },
    spells: state.spells.map((id) => {
      const { name, text, cost } = SPELLS[id]
      return { id, name, text, note: `${cost} Power`, spent: false }
    }),
    digs: state.obstacles
      .filter((obstacle) => workingSquares(state, obstacle).length > 0)
      .map(({ kind, section, dug }) => ({
        name: OBSTACLE_NAMES[kind],
        section: sectionId(section),
        dug,
        needed: BREAKTHROUGH,
      })),
    cardsBelow: state.depths?.cards.length ?? 0,
    taskSquares: taskOf(state) ? taskSquares(state).map(squareId) : [],
    score: scoreOf(state, state.result?.outcome === 'win'),
  }
}
