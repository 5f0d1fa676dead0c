import { chanceOfAtLeast, chanceToReach } from '../../../engine/odds.ts'
import { counted, percent } from '../../../engine/phrases.ts'
import { removeFrom } from '../../../engine/piles.ts'
import { adjacentTiles, tileOf } from '../board/map.ts'
import { HIGHEST_DEF, PROFILES } from '../data/warriors.ts'
import { deed, mayFight, spendAttack } from '../phases/activation.ts'
import { rulesOf } from '../scenario.ts'
import type { Blow, GameState, TileId, Warrior, WarriorId } from '../state.ts'
import { type GameChoice, type GameTurn, step } from '../steps.ts'
import {
  findWarrior,
  isTrog,
  markRule,
  nameOf,
  rankOf,
  teamOf,
  wields,
} from '../warriors/roster.ts'
import { giftInForce, hasTalent, statsOf } from '../warriors/stats.ts'
import { hit, kill } from './damage.ts'
import { landHits } from './hits.ts'

const SMITE_HITS_ON = 2
const BELT_HITS = 2

/** What an attack on this warrior is aimed at. Ordinary troglodytes on a tile share one. */
export function groupOf(state: GameState, warrior: Warrior): string {
  if (warrior.kind !== 'trog') return warrior.id
  if (warrior.marks.length === 0) return `trogs${warrior.tile}`
  const apart = warrior.marks.filter((mark) => markRule(state, mark).apart)
  return [`trogs${warrior.tile}`, ...apart.sort()].join('-')
}

export function membersOf(state: GameState, group: string): Warrior[] {
  return state.warriors.filter((warrior) => groupOf(state, warrior) === group)
}

function targetName(state: GameState, target: Warrior): string {
  const size = target.kind === 'trog' ? membersOf(state, groupOf(state, target)).length : 1
  return size > 1 ? `${size} troglodytes` : nameOf(target)
}

/** One warrior for each enemy target on the tile. */
function targetsOn(state: GameState, attacker: Warrior, tile: TileId): Warrior[] {
  const team = teamOf(attacker)
  const foes = state.warriors.filter((other) => other.tile === tile && teamOf(other) !== team)
  if (foes.length < 2) return foes
  const targets = new Map<string, Warrior>()
  for (const other of foes) {
    const group = groupOf(state, other)
    if (!targets.has(group)) targets.set(group, other)
  }
  return [...targets.values()]
}

export function targetsInReach(state: GameState, attacker: Warrior): Warrior[] {
  const near = targetsOn(state, attacker, attacker.tile)
  if (!PROFILES[attacker.kind].ranged && !wields(attacker, 'blunderbuss')) return near
  const tiles = adjacentTiles(state, tileOf(state, attacker))
  return [...near, ...tiles.flatMap((tile) => targetsOn(state, attacker, tile.id))]
}

export interface Throw {
  dice: number
  needs: number
  frantic: boolean
}

export function throwAgainst(
  state: GameState,
  attacker: Warrior,
  target: Warrior,
  bonus = 0,
): Throw {
  const scent = attacker.kind === 'underground-hunter' ? target.lost.length : 0
  const ears = isTrog(attacker) && wields(target, 'necklace') ? 1 : 0
  const def = Math.min(HIGHEST_DEF, statsOf(state, target).def + ears)
  const smites = attacker.tile === target.tile && giftInForce(state, attacker) === 'smite'
  return {
    dice: statsOf(state, attacker).cbt + scent + bonus,
    needs: smites ? Math.min(def, SMITE_HITS_ON) : def,
    frantic: hasTalent(state, attacker, 'frantic'),
  }
}

function chancePerDie({ needs, frantic }: Throw): number {
  const once = chanceToReach(needs)
  return frantic ? 1 - (1 - once) ** 2 : once
}

export function expectedHits(roll: Throw): number {
  return roll.dice * chancePerDie(roll)
}

export function oddsOf(roll: Throw): string {
  const again = roll.frantic ? ', misses rolled again' : ''
  const chance = percent(chanceOfAtLeast(1, roll.dice, chancePerDie(roll)))
  return `${counted(roll.dice, 'die', 'dice')} needing ${roll.needs}+${again}: ${chance} to hit`
}

/** Rolls combat dice, and returns the faces that count and a phrase that tells of them. */
export function rollCombat(
  turn: GameTurn,
  { dice, needs, frantic }: Throw,
): { faces: number[]; hits: number; story: string } {
  const first = turn.roll(dice)
  const kept = first.filter((die) => die >= needs)
  const again = frantic ? turn.roll(dice - kept.length) : []
  const faces = again.length > 0 ? [...kept, ...again] : first
  const hits = faces.filter((die) => die >= needs).length
  if (again.length > 0) turn.saw('talent/frantic')
  const rolled = first.join(', ') + (again.length > 0 ? `, then Frantic ${again.join(', ')}` : '')
  return {
    faces,
    hits,
    story: `${rolled} against ${needs}. ${hits > 0 ? counted(hits, 'hit') : 'No hit'}.`,
  }
}

/** Tells the fuzzer of the Objects that shape an attack without a line in the log. */
function noteObjects(turn: GameTurn, attacker: Warrior, target: Warrior): void {
  if (wields(attacker, 'blunderbuss') && attacker.tile !== target.tile)
    turn.saw('object/blunderbuss')
  if (wields(attacker, 'hammer') && rankOf(target) === 'demon') turn.saw('object/hammer')
  if (wields(attacker, 'medallion') && attacker.lost.length > 1) turn.saw('object/medallion')
  if (wields(target, 'necklace') && isTrog(attacker)) turn.saw('object/necklace')
  if (wields(target, 'shield')) turn.saw('object/shield')
}

/** Resolves an attack. It uses nothing up. */
export function attack(turn: GameTurn, attacker: Warrior, target: Warrior, bonus = 0): void {
  const { state } = turn
  const ranged = attacker.tile !== target.tile
  const { faces, hits, story } = rollCombat(turn, throwAgainst(state, attacker, target, bonus))
  turn.log(
    `${nameOf(attacker)} ${ranged ? 'fires at' : 'attacks'} ${targetName(state, target)}: ${story}`,
    {
      dice: faces,
      piece: attacker.id,
      target: target.id,
    },
  )
  noteObjects(turn, attacker, target)
  if (hits === 0) return
  const blow: Blow = { cause: ranged ? 'ranged' : 'melee', by: attacker.id }
  if (state.phase === 'demon-action' && removeFrom(state.effects, 'critical')) blow.aimed = true
  turn.next(landHits({ group: groupOf(state, target), hits, blow }))
}

/** The warrior dies by its own act, if it is still there. */
export const perish = step<{ warrior: WarriorId; blow: Blow }>(
  'perish',
  (turn, { warrior, blow }) => {
    const victim = findWarrior(turn.state, warrior)
    if (victim) kill(turn, victim, blow)
  },
)

const afterBelt = step<{ tile: TileId }>('after-belt', (turn, at) => {
  rulesOf(turn.state).onBelt?.(turn, tileOf(turn.state, at))
})

function detonate(turn: GameTurn, bearer: Warrior): void {
  const { state } = turn
  const blow = (): Blow => ({ cause: 'belt', by: bearer.id })
  turn.log(`${nameOf(bearer)} sets off the Belt of Explosives.`, {
    piece: bearer.id,
    topic: 'object/belt',
  })
  for (const other of state.warriors) {
    if (other === bearer || other.tile !== bearer.tile || rankOf(other) === 'thing') continue
    for (let count = 0; count < BELT_HITS; count++)
      turn.next(hit({ target: other.id, blow: blow() }))
  }
  // The bearer dies last, so that a blast which wins the game counts even if he was the last Human.
  turn.next(afterBelt({ tile: bearer.tile }), perish({ warrior: bearer.id, blow: blow() }))
}

function beltChoice(bearer: Warrior): GameChoice {
  return deed(
    bearer,
    {
      id: `${bearer.id}-belt`,
      label: `${nameOf(bearer)} sets off the Belt of Explosives`,
      confirm: `${nameOf(bearer)} will die, and everyone else on the tile takes ${BELT_HITS} hits.`,
      final: true,
    },
    { type: 'belt', warrior: bearer },
    (turn) => detonate(turn, bearer),
  )
}

export function attackChoices(state: GameState, attacker: Warrior): GameChoice[] {
  if (!mayFight(state, attacker)) return []
  const choices = wields(attacker, 'belt') ? [beltChoice(attacker)] : []
  for (const target of targetsInReach(state, attacker)) {
    const roll = throwAgainst(state, attacker, target)
    if (roll.dice === 0) continue
    const group = groupOf(state, target)
    const verb = attacker.tile === target.tile ? 'attacks' : 'fires at'
    const face = {
      id: `${attacker.id}-attack-${group}`,
      label: `${nameOf(attacker)} ${verb} ${targetName(state, target)}`,
      target: group,
      odds: oddsOf(roll),
      final: true,
    }
    const hits = expectedHits(roll)
    choices.push(
      deed(attacker, face, { type: 'attack', warrior: attacker, target, hits }, (turn) => {
        spendAttack(state, attacker)
        attack(turn, attacker, target)
      }),
    )
  }
  return choices
}
