import { present } from '../../../engine/state.ts'
import { actsAs, tileOf } from '../board/map.ts'
import { GIFTS, type GiftId, isGift } from '../data/kit.ts'
import type { SquareId } from '../data/squares.ts'
import { DESTRUCTION, HIGHEST_DEF, type Line, PROFILES, type Talent } from '../data/warriors.ts'
import { rulesOf } from '../scenario.ts'
import type { GameState, TileId, Warrior } from '../state.ts'
import type { Stats, WarriorKind } from '../view.ts'
import { headcount, isExhausted, isHuman, isTrog, markRule, teamOf, wields } from './roster.ts'

export function squareUsed(state: GameState, square: SquareId): boolean {
  return state.squares[square] !== undefined
}

/** The tile on which its activation began, or would begin now. */
export function startedOn(state: GameState, warrior: Warrior): TileId {
  return state.activation?.warrior === warrior.id ? state.activation.from : warrior.tile
}

function standsOn(state: GameState, kind: WarriorKind, tile: TileId): boolean {
  return state.warriors.some((other) => other.kind === kind && other.tile === tile)
}

export function lineOf({ kind }: Pick<Warrior, 'kind'>, face: number): Line {
  return present(PROFILES[kind].lines?.[face - 1], 'line')
}

function printedStats(warrior: Warrior): Line {
  const { stats, lines, byHealth } = PROFILES[warrior.kind]
  if (byHealth) return byHealth[warrior.health - 1] ?? stats
  return lines && warrior.die > 0 && !isExhausted(warrior) ? lineOf(warrior, warrior.die) : stats
}

function addHumanBonuses(state: GameState, human: Warrior, stats: Stats): void {
  if (human.kit.includes('quick')) stats.mvt++
  if (human.kit.includes('brutal')) stats.cbt++
  if (human.kit.includes('tough')) stats.def++
  if (wields(human, 'shield')) stats.def++
  if (wields(human, 'medallion')) stats.cbt += Math.floor(human.lost.length / 2)
  if (
    state.warriors.some(({ tile, marks }) => tile === human.tile && marks.includes('protection'))
  ) {
    stats.def++
  }
}

function addDemonicBonuses(state: GameState, warrior: Warrior, stats: Stats): void {
  if (isTrog(warrior)) {
    if (squareUsed(state, 'speed')) stats.mvt++
    if (squareUsed(state, 'legion')) stats.def++
    if (standsOn(state, 'nurse', startedOn(state, warrior))) stats.mvt++
  } else if (warrior.kind === 'demon-of-destruction') {
    const itself = DESTRUCTION.counts === teamOf(warrior) ? 1 : 0
    const others = headcount(state, warrior.tile, DESTRUCTION.counts) - itself
    if (others >= DESTRUCTION.others) stats.cbt += DESTRUCTION.bonus
  }
}

export function isRooted(state: GameState, warrior: Warrior): boolean {
  return PROFILES[warrior.kind].rooted || warrior.marks.some((mark) => markRule(state, mark).rooted)
}

export function statsOf(state: GameState, warrior: Warrior): Stats {
  const { mvt, cbt, def } = printedStats(warrior)
  const stats = { mvt, cbt, def }
  for (const mark of warrior.marks) {
    const { bonus } = markRule(state, mark)
    stats.mvt += bonus?.mvt ?? 0
    stats.cbt += bonus?.cbt ?? 0
    stats.def += bonus?.def ?? 0
  }
  if (isHuman(warrior)) addHumanBonuses(state, warrior, stats)
  else addDemonicBonuses(state, warrior, stats)
  rulesOf(state).stats?.(state, warrior, stats)

  if (actsAs(state, tileOf(state, warrior), 'fog')) stats.def = HIGHEST_DEF
  stats.mvt = isRooted(state, warrior) ? 0 : Math.max(0, stats.mvt)
  stats.cbt = Math.max(0, stats.cbt)
  stats.def = Math.max(0, Math.min(HIGHEST_DEF, stats.def))
  return stats
}

function trogsHave(state: GameState, trog: Warrior, talent: Talent): boolean {
  switch (talent) {
    case 'frantic':
      return (
        squareUsed(state, 'claws') || state.warriors.some(({ kind }) => kind === 'demon-of-cruelty')
      )
    case 'elusive':
    case 'impressive':
      return squareUsed(state, 'futile')
    case 'bodyguard':
      return standsOn(state, 'possessed-one', trog.tile)
    case 'blessed':
      return false
  }
}

function usuallyHas(state: GameState, warrior: Warrior, talent: Talent): boolean {
  const unguarded = state.phase === 'demon-action' && warrior.marks.includes('unguarded')
  if (talent === 'bodyguard' && unguarded) return false
  if (talent === 'frantic' && warrior.kit.includes('weapon-master')) return true
  if (isExhausted(warrior)) return false
  if (warrior.marks.some((mark) => markRule(state, mark).talent === talent)) return true
  if (PROFILES[warrior.kind].talents?.includes(talent)) return true
  return isTrog(warrior)
    ? trogsHave(state, warrior, talent)
    : printedStats(warrior).talent === talent
}

export function hasTalent(state: GameState, warrior: Warrior, talent: Talent): boolean {
  const usual = usuallyHas(state, warrior, talent)
  return rulesOf(state).hasTalent?.(state, warrior, talent, usual) ?? usual
}

export function giftOnLine(warrior: Warrior, face: number): GiftId | undefined {
  return warrior.kit.find((item): item is GiftId => isGift(item) && GIFTS[item].line === face)
}

/** The Gift that its die gives it in this round. */
export function giftInForce(state: GameState, warrior: Warrior): GiftId | undefined {
  const gift = giftOnLine(warrior, warrior.die)
  if (!gift || isExhausted(warrior) || state.effects.includes('crisis')) return undefined
  if (warrior.marks.includes('gift-missed')) return undefined
  return (rulesOf(state).mayUseGift?.(state, gift) ?? true) ? gift : undefined
}

/** The tile that an Aura of Consecration covers. */
export function consecratedTile(state: GameState): TileId | undefined {
  return state.warriors.find(({ marks }) => marks.includes('consecration'))?.tile
}
