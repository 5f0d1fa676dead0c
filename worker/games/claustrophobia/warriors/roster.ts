import { capitalised } from '../../../engine/phrases.ts'
import { removeFrom } from '../../../engine/piles.ts'
import { present } from '../../../engine/state.ts'
import { carriedBy, dropToken, freeId } from '../board/tokens.ts'
import { type KitId, OBJECTS, type ObjectId } from '../data/kit.ts'
import { MARKS, type MarkRule, type Until } from '../data/marks.ts'
import { TILES, USUAL_ROOM } from '../data/tiles.ts'
import { FACES, PROFILES, type Rank, TROG_FIGURES } from '../data/warriors.ts'
import { rulesOf } from '../scenario.ts'
import type { Departed, GameState, Tile, TileId, Token, Warrior, WarriorId } from '../state.ts'
import type { Team, WarriorKind } from '../view.ts'

interface OfKind {
  kind: WarriorKind
}

export function rankOf({ kind }: OfKind): Rank {
  return PROFILES[kind].rank
}

export function isHuman(warrior: OfKind): boolean {
  return rankOf(warrior) === 'human'
}

export function isTrog(warrior: OfKind): boolean {
  return rankOf(warrior) === 'trog'
}

export function isCondemned(warrior: OfKind): boolean {
  return isHuman(warrior) && warrior.kind !== 'redeemer'
}

export function isDemonOrHound(warrior: OfKind): boolean {
  return rankOf(warrior) === 'demon' || rankOf(warrior) === 'hound'
}

export function teamOf(warrior: OfKind): Team {
  return isHuman(warrior) ? 'human' : 'demon'
}

export function rivalOf(team: Team): Team {
  return team === 'human' ? 'demon' : 'human'
}

/** A target that is no warrior belongs to neither side's ranks. */
function fightsFor(warrior: OfKind, team: Team): boolean {
  const rank = rankOf(warrior)
  return team === 'human' ? rank === 'human' : rank !== 'human' && rank !== 'thing'
}

export function findWarrior(state: GameState, id: WarriorId | undefined): Warrior | undefined {
  return state.warriors.find((warrior) => warrior.id === id)
}

export function warriorById(state: GameState, id: WarriorId | undefined): Warrior {
  return present(findWarrior(state, id), 'warrior')
}

export function warriorsOf(state: GameState, team: Team): Warrior[] {
  return state.warriors.filter((warrior) => fightsFor(warrior, team))
}

export function humans(state: GameState): Warrior[] {
  return warriorsOf(state, 'human')
}

export function warriorsOfKind(state: GameState, kind: WarriorKind): Warrior[] {
  return state.warriors.filter((warrior) => warrior.kind === kind)
}

export function warriorsOn(state: GameState, tile: TileId, team: Team): Warrior[] {
  return state.warriors.filter((warrior) => warrior.tile === tile && fightsFor(warrior, team))
}

export function headcount(state: GameState, tile: TileId, team: Team): number {
  let count = 0
  for (const warrior of state.warriors) {
    if (warrior.tile === tile && fightsFor(warrior, team)) count++
  }
  return count
}

export function roomOn(tile: Tile): number {
  return TILES[tile.kind].room ?? USUAL_ROOM
}

export function hasRoom(state: GameState, tile: Tile, team: Team): boolean {
  return headcount(state, tile.id, team) < roomOn(tile)
}

export function spareTrogs(state: GameState): number {
  return TROG_FIGURES - state.warriors.filter(isTrog).length
}

export function nameOf({ id, kind }: Pick<Warrior, 'id' | 'kind'>): string {
  const { name, rank } = PROFILES[kind]
  const digits = id.search(/\d/)
  const number = digits < 0 ? '' : ` ${id.slice(digits)}`
  if (rank === 'human') return capitalised(digits < 0 ? id : id.slice(0, digits)) + number
  return rank === 'trog' || kind === 'hellhound' || number !== ' 1' ? name + number : name
}

/** Puts a figure on a tile, with no test and no effect. */
export function addWarrior(
  state: GameState,
  kind: WarriorKind,
  tile: TileId,
  { id, kit = [] }: { id?: WarriorId; kit?: readonly KitId[] } = {},
): Warrior {
  const { rank, health } = PROFILES[kind]
  const warrior: Warrior = {
    id: id ?? freeId(rank === 'human' ? kind : rank, [...state.warriors, ...state.gone]),
    kind,
    tile,
    health,
    die: 0,
    lost: [],
    kit: [...kit],
    marks: [],
    done: false,
  }
  for (const item of kit) removeFrom<KitId>(state.objects, item)
  state.warriors.push(warrior)
  return warrior
}

/** Moves a figure and what it carries, with no test and no effect. */
export function putOn(state: GameState, warrior: Warrior, tile: TileId): void {
  warrior.tile = tile
  for (const token of state.tokens) {
    if (token.carrier === warrior.id) token.tile = tile
  }
}

/** Takes a figure off the board, and returns what it carried, which stays on its tile. */
export function removeWarrior(state: GameState, warrior: Warrior, fate: Departed['fate']): Token[] {
  const dropped = carriedBy(state, warrior)
  dropped.forEach(dropToken)
  removeFrom(state.warriors, warrior)
  if (isHuman(warrior)) state.gone.push({ id: warrior.id, kind: warrior.kind, fate })
  if (state.activation?.warrior === warrior.id) state.activation = null
  return dropped
}

export function humansGone(state: GameState, fate: Departed['fate']): Departed[] {
  return state.gone.filter((human) => human.fate === fate)
}

export function intactLines(warrior: Warrior): number[] {
  return FACES.filter((face) => !warrior.lost.includes(face))
}

export function isExhausted(warrior: Warrior): boolean {
  return warrior.marks.includes('exhausted')
}

/** Whether it holds the Object and is fit to use it. */
export function wields(warrior: Warrior, object: ObjectId): boolean {
  return warrior.kit.includes(object) && !isExhausted(warrior)
}

export function canEquip(warrior: Warrior, object: ObjectId): boolean {
  const users: WarriorKind[] = OBJECTS[object].users
  return users.includes(warrior.kind) && !warrior.kit.includes(object)
}

export function equip(state: GameState, warrior: Warrior, item: KitId): void {
  removeFrom<KitId>(state.objects, item)
  warrior.kit.push(item)
}

export function markRule(state: GameState, mark: string): MarkRule {
  return MARKS[mark] ?? present(rulesOf(state).marks?.[mark], `mark ${mark}`)
}

export function addMark(warrior: Warrior, mark: string): void {
  warrior.marks.push(mark)
}

export function removeMark(warrior: Warrior, mark: string): boolean {
  return removeFrom(warrior.marks, mark)
}

export function expireMarks(state: GameState, warrior: Warrior, moment: Until): void {
  if (warrior.marks.length === 0) return
  warrior.marks = warrior.marks.filter((mark) => markRule(state, mark).until !== moment)
}
