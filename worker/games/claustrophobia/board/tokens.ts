import { removeFrom, sum } from '../../../engine/piles.ts'
import { present } from '../../../engine/state.ts'
import { TOKENS, type TokenRule } from '../data/tokens.ts'
import { rulesOf } from '../scenario.ts'
import type { GameState, TileId, Token, Warrior } from '../state.ts'

export function tokenRule(state: GameState, kind: string): TokenRule {
  return present(TOKENS[kind] ?? rulesOf(state).tokens?.[kind], `token ${kind}`)
}

/** The first of "name1", "name2" and so on that none of the things has. */
export function freeId(name: string, things: readonly { id: string }[]): string {
  for (let number = 1; ; number++) {
    const id = `${name}${number}`
    if (!things.some((thing) => thing.id === id)) return id
  }
}

export function addToken(
  state: GameState,
  kind: string,
  tile: TileId,
  more: Partial<Pick<Token, 'count' | 'side' | 'carrier'>> = {},
): Token {
  const token = { id: freeId(kind, state.tokens), kind, tile, count: 1, ...more }
  state.tokens.push(token)
  return token
}

/** Adds to the heap of that kind on a tile, or starts one. */
export function addToHeap(state: GameState, kind: string, tile: TileId, count: number): void {
  const [heap] = tokensOn(state, tile, kind)
  if (heap) heap.count += count
  else addToken(state, kind, tile, { count })
}

export function removeToken(state: GameState, token: Token): void {
  removeFrom(state.tokens, token)
}

/** Takes one from a heap, and the heap with its last. */
export function spendToken(state: GameState, token: Token): void {
  token.count--
  if (token.count === 0) removeToken(state, token)
}

export function tokensOfKind(state: GameState, kind: string): Token[] {
  return state.tokens.filter((token) => token.kind === kind)
}

export function waterLeft(state: GameState): number {
  return sum(tokensOfKind(state, 'water').map(({ count }) => count))
}

/** Those on the ground. */
export function tokensOn(state: GameState, tile: TileId, kind: string): Token[] {
  return state.tokens.filter(
    (token) => token.tile === tile && token.kind === kind && !token.carrier,
  )
}

export function carriedBy(state: GameState, warrior: Warrior): Token[] {
  return state.tokens.filter((token) => token.carrier === warrior.id)
}

export function isCarrier(state: GameState, warrior: Warrior): boolean {
  return state.tokens.some((token) => token.carrier === warrior.id)
}

export function giveToken(token: Token, warrior: Warrior): void {
  token.carrier = warrior.id
  token.tile = warrior.tile
}

export function dropToken(token: Token): void {
  delete token.carrier
}
