import { counted } from '../../../engine/phrases.ts'
import { bestBy } from '../../../engine/preference.ts'
import { exactly } from '../dice.ts'
import { planOf } from '../dungeon/floor-plan.ts'
import { emptySquaresOf, isOpenToMonsters } from '../dungeon/occupancy.ts'
import { openNeighboursOf } from '../dungeon/sections.ts'
import { type Square, sectionOf, squareId } from '../dungeon/squares.ts'
import { decision, type QuestTurn } from '../kit.ts'
import { BESTIARY } from '../monsters/bestiary.ts'
import {
  harmMonster,
  monsterId,
  monsterName,
  monstersOn,
  removeMonster,
} from '../monsters/horde.ts'
import { freezing } from '../orders.ts'
import type { Monster, Quest, Warrior } from '../state.ts'
import { nameOf, warriorOf } from '../warriors/party.ts'
import { type Area, onWarrior, type Use } from './ability.ts'

interface Frost {
  strength: number
  /** The monsters chilled so far, by number. */
  chilled: number[]
}

function unchilled(state: Quest, { chilled }: Frost): Monster[] {
  const section = sectionOf(warriorOf(state, 'wizard').at)
  return monstersOn(state, section).filter(({ number }) => !chilled.includes(number))
}

function chill(turn: QuestTurn, monster: Monster, { strength }: Frost): void {
  const wizard = warriorOf(turn.state, 'wizard')
  harmMonster(turn, monster, { ...exactly(strength), direct: true }, wizard, 'The frost bites')
}

function spreadFrost(turn: QuestTurn, frost: Frost): void {
  const left = frost.strength - frost.chilled.length
  const victims = unchilled(turn.state, frost)
  if (victims.length <= left) for (const monster of victims) chill(turn, monster, frost)
  else if (left > 0) turn.next(chooseFrozen(frost))
}

const chooseFrozen = decision<Frost>('choose-frozen', {
  seat: (state) => warriorOf(state, 'wizard').seat,
  ask: (_, { strength, chilled }) =>
    `Freeze deals ${strength}. Choose ${counted(strength - chilled.length, 'more monster')}.`,
  choices: (state, frost) =>
    unchilled(state, frost).map((monster) => ({
      id: `freeze-${monsterId(monster)}`,
      label: `Freeze ${monsterName(monster)}`,
      target: monsterId(monster),
      run: (turn) => {
        chill(turn, monster, frost)
        spreadFrost(turn, { ...frost, chilled: [...frost.chilled, monster.number] })
      },
    })),
  order: {
    kind: freezing,
    applies: (state) => !state.acting,
    decide: (policy, { state, data }) => {
      const victim = bestBy(
        unchilled(state, data),
        ({ wounds }) => Number(policy === 'deadliest' && wounds <= data.strength),
        ({ kind }) => BESTIARY[kind].gold,
      )
      return `freeze-${victim && monsterId(victim)}`
    },
  },
  final: true,
  topic: 'spell/freeze',
})

export function freeze(turn: QuestTurn): void {
  const strength = turn.die()
  turn.log(`The cold has a strength of ${strength}.`, { dice: [strength] })
  spreadFrost(turn, { strength, chilled: [] })
}

function nearestOf(state: Quest, squares: Square[], from: Square): Square | undefined {
  const plan = planOf(state)
  return bestBy(squares, (square) => -plan.distance(from, square))
}

export function openRift(turn: QuestTurn, wizard: Warrior, { squares, monsters }: Area): void {
  const { state } = turn
  for (const monster of monsters) {
    const section = sectionOf(monster.at)
    const ledges = emptySquaresOf(state, [section, ...openNeighboursOf(state, section)]).filter(
      (square) => !squares.includes(square) && isOpenToMonsters(state, square),
    )
    const ledge = nearestOf(state, ledges, monster.at)
    const die = turn.die()
    const detail = { dice: [die], piece: monsterId(monster) }
    if (die <= 2 || ledge === undefined) {
      turn.log(`${monsterName(monster)} falls to its death.`, detail)
      removeMonster(turn, monster, wizard)
    } else {
      monster.at = ledge
      turn.log(`${monsterName(monster)} jumps clear.`, { ...detail, path: [squareId(ledge)] })
    }
  }
  state.rifts.push({ squares: [...squares], until: state.round + 1 })
}

export function resurrections(state: Quest, wizard: Warrior): Use[] {
  const dead = state.warriors.filter(({ fate }) => fate === 'dead')
  if (dead.length === 0) return []
  const square = nearestOf(state, emptySquaresOf(state, [sectionOf(wizard.at)]), wizard.at)
  if (square === undefined) return []
  return dead.map((warrior) =>
    onWarrior(warrior, (turn) => {
      warrior.fate = 'here'
      warrior.at = square
      warrior.wounds = warrior.fullWounds
      warrior.killGold = 0
      warrior.foundGold = 0
      warrior.effects = ['revived']
      turn.log(`${nameOf(warrior)} lives again.`, { piece: warrior.id, place: squareId(square) })
    }),
  )
}
