import { type Frame, present } from '../../../engine/state.ts'
import { decision, merits, type NightTurn, step } from '../kit.ts'
import { byMerit, ORDERS } from '../orders.ts'
import { rulesOf } from '../scenario.ts'
import { captainOf } from '../seats.ts'
import type { Aim, Night, Side } from '../state.ts'
import { BUILDINGS } from './boards.ts'
import { MIDDLE, placeId } from './spaces.ts'
import { type Building, townOf } from './town.ts'

export interface Occasion extends Aim {
  seat?: number
}

interface Purpose {
  /** Finishes "Pick a building…". */
  text: string
  eligible(state: Night, building: Building, occasion: Occasion): boolean
  /** How much the side that picks likes it. */
  appeal(state: Night, building: Building, side: Side, occasion: Occasion): number
  settle(turn: NightTurn, building: Building, occasion: Occasion): void
}

interface Lottery {
  purpose: string
  occasion: Occasion
}

const purposes = new Map<string, Purpose>()

function purposeOf(lottery: Lottery): Purpose {
  return present(purposes.get(lottery.purpose), 'purpose of a Random Building')
}

function candidates(state: Night, lottery: Lottery): Building[] {
  const { eligible } = purposeOf(lottery)
  return townOf(state).buildings.filter((building) => eligible(state, building, lottery.occasion))
}

/** Rolls on one board until an eligible building comes up. It must have one. */
export function rollOnBoard(
  turn: NightTurn,
  slot: number,
  eligible: readonly Building[],
  dice: number[],
): Building {
  const onBoard = townOf(turn.state).buildings.filter((building) => building.slot === slot)
  for (;;) {
    const die = turn.die()
    dice.push(die)
    const building = onBoard.find(({ id }) => die <= BUILDINGS[id].roll)
    if (building && eligible.includes(building)) return building
  }
}

const rollBuilding = step<Lottery>('random-building', (turn, lottery) => {
  const eligible = candidates(turn.state, lottery)
  const topic = 'rule/random-building'
  if (eligible.length === 0) return turn.log('No building will do.', { topic })
  for (;;) {
    const die = turn.die()
    const dice = [die]
    if (die === 1 || die === 6) {
      turn.log(`Random Building: the ${die === 1 ? 'Heroes' : 'Zombies'} pick.`, { dice, topic })
      return turn.next(die === 1 ? heroesPick(lottery) : zombiesPick(lottery))
    }
    if (rulesOf(turn.state).rings === 2) dice.push(turn.die())
    const slot = die - 2 + ((dice[1] ?? 0) >= 4 ? 4 : 0)
    if (!eligible.some((building) => building.slot === slot)) continue
    const building = rollOnBoard(turn, slot, eligible, dice)
    turn.log(`Random Building: the ${building.name}.`, { dice, topic })
    return purposeOf(lottery).settle(turn, building, lottery.occasion)
  }
})

function picking(name: string, side: Side): (lottery: Lottery) => Frame {
  return decision<Lottery>(name, {
    seat: (state) => captainOf(state, side),
    ask: (_, lottery) => `Pick a building ${purposeOf(lottery).text}.`,
    topic: 'rule/random-building',
    final: true,
    order: byMerit(side === 'heroes' ? ORDERS.heroPlaces : ORDERS.zombiePlaces),
    choices: (state, lottery) =>
      candidates(state, lottery).map((building) => ({
        id: building.id,
        label: `Pick the ${building.name}`,
        place: placeId(firstSquare(building)),
        intent: merits({
          usual: purposeOf(lottery).appeal(state, building, side, lottery.occasion),
          remote: townOf(state).walk(building.id, MIDDLE),
        }),
        run: (turn) => purposeOf(lottery).settle(turn, building, lottery.occasion),
      })),
  })
}

const heroesPick = picking('heroes-pick-building', 'heroes')
const zombiesPick = picking('zombies-pick-building', 'zombies')

export function firstSquare(building: Building): number {
  return present(building.squares[0], 'square')
}

/** Names a reason to roll for a Random Building, and gives the step that does so. */
export function randomBuilding(name: string, purpose: Purpose): (occasion: Occasion) => Frame {
  purposes.set(name, purpose)
  return (occasion) => rollBuilding({ purpose: name, occasion })
}
