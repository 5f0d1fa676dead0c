import { drawAdvantages, findObject } from '../cards/hands.ts'
import { hit } from '../combat/damage.ts'
import { stopMoving } from '../phases/activation.ts'
import { mayPlaceTrog } from '../phases/spawning.ts'
import { type Entry, rulesOf } from '../scenario.ts'
import type { GameState, Tile, TileId, Warrior, WarriorId } from '../state.ts'
import { type GameTurn, step } from '../steps.ts'
import { addWarrior, findWarrior, isHuman, nameOf, putOn } from '../warriors/roster.ts'
import { consecratedTile } from '../warriors/stats.ts'
import { actsAs, placeOf, tileById, tileName } from './map.ts'

const SANCTIFIED_HITS_ON = 5

function isHallowed(state: GameState, tile: Tile): boolean {
  return actsAs(state, tile, 'sanctified') || consecratedTile(state) === tile.id
}

function rollsOnEntry(state: GameState, warrior: Warrior, tile: Tile): boolean {
  if (!isHuman(warrior)) return isHallowed(state, tile)
  return !tile.spent && (actsAs(state, tile, 'trapped') || actsAs(state, tile, 'tomb'))
}

export function isEventful(state: GameState, warrior: Warrior, tile: Tile): boolean {
  return (
    rollsOnEntry(state, warrior, tile) || (rulesOf(state).eventful?.(state, warrior, tile) ?? false)
  )
}

function springTrap(turn: GameTurn, human: Warrior, tile: Tile): void {
  const { state } = turn
  const die = turn.die()
  const tell = (outcome: string): void =>
    turn.log(`${nameOf(human)} sets off the trap with a ${die}: ${outcome}.`, {
      dice: [die],
      piece: human.id,
      topic: 'tile/trapped',
    })
  const wound = () => hit({ target: human.id, blow: { cause: 'trap' } })
  if (die === 2 || die === 3) {
    tell('one hit')
    turn.next(wound())
  } else if (die === 4) {
    tell('a net ends the move')
    stopMoving(state, human)
  } else if (die === 5 && mayPlaceTrog(state, tile)) {
    tell('a troglodyte drops from the roof')
    addWarrior(state, 'trog', tile.id)
  } else if (die === 6) {
    tell('two hits')
    turn.next(wound(), wound())
  } else {
    tell('nothing happens')
  }
}

function testFaith(turn: GameTurn, warrior: Warrior, tile: Tile): void {
  const die = turn.die()
  const burnt = die >= SANCTIFIED_HITS_ON
  const sanctified = actsAs(turn.state, tile, 'sanctified')
  turn.log(
    `${nameOf(warrior)} treads on holy ground and rolls ${die}: ${burnt ? 'a hit' : 'no harm'}.`,
    {
      dice: [die],
      piece: warrior.id,
      topic: sanctified ? 'tile/sanctified' : 'gift/consecration',
    },
  )
  if (burnt)
    turn.next(hit({ target: warrior.id, blow: { cause: sanctified ? 'sanctified' : 'gift' } }))
}

function affectFirstHuman(turn: GameTurn, human: Warrior, tile: Tile): void {
  const { state } = turn
  if (actsAs(state, tile, 'mechanism')) {
    state.extraDice++
    turn.log(`${tileName(tile)} grinds into life: one more Die of Destiny.`, {
      place: placeOf(tile.id),
      topic: 'tile/mechanism',
    })
  } else if (actsAs(state, tile, 'trapped')) {
    springTrap(turn, human, tile)
  } else if (actsAs(state, tile, 'tomb')) {
    turn.log(`${nameOf(human)} searches the Tomb.`, { piece: human.id, topic: 'tile/tomb' })
    if (!findObject(turn, human)) drawAdvantages(turn, 1)
  } else {
    return
  }
  tile.spent = true
}

const arrive = step<{ warrior: WarriorId; tile: TileId; how: Entry }>(
  'arrive',
  (turn, { warrior: id, tile, how }) => {
    const { state } = turn
    const warrior = findWarrior(state, id)
    if (warrior) rulesOf(state).onEnter?.(turn, warrior, tileById(state, tile), how)
  },
)

/** Puts a warrior on a tile, with all the effects of entering and no test of whether it may. */
export function enter(turn: GameTurn, warrior: Warrior, tile: Tile, how: Entry): void {
  const { state } = turn
  const rolls = rollsOnEntry(state, warrior, tile)
  putOn(state, warrior, tile.id)
  if (actsAs(state, tile, 'flooded')) {
    turn.saw('tile/flooded')
    stopMoving(state, warrior)
  }
  if (!isHuman(warrior)) {
    if (rolls) testFaith(turn, warrior, tile)
  } else if (!tile.spent) {
    affectFirstHuman(turn, warrior, tile)
  }
  // The scenario waits for hits that the tile has queued, which may kill the warrior.
  if (rolls) turn.next(arrive({ warrior: warrior.id, tile: tile.id, how }))
  else rulesOf(state).onEnter?.(turn, warrior, tile, how)
}
