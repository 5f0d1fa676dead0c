import { counted, listed } from '../../../engine/phrases.ts'
import { taskOf } from '../adventures/tasks.ts'
import { BREAKTHROUGH, OBSTACLE_NAMES } from '../dungeon/digging.ts'
import { doorId, exitAt, landingOf, numberedName, sectionAt } from '../dungeon/sections.ts'
import { sectionId } from '../dungeon/squares.ts'
import { decision, type QuestChoice, type QuestTurn } from '../kit.ts'
import { always, following } from '../orders.ts'
import type { Errand, Quest, Warrior } from '../state.ts'
import { activate } from '../warriors/activation.ts'
import { canWalk } from '../warriors/moving.ts'
import { inActingOrder, leaderSeat, nameOf, onBoard, seatOfWarrior } from '../warriors/party.ts'
import type { WarriorId } from '../warriors/profiles.ts'
import { obstacleOf, openErrands } from './errands.ts'
import { isLeading, marchOn, startMarch } from './marching.ts'

type Face = Pick<QuestChoice, 'id' | 'label' | 'place' | 'variant'>
type Dig = Extract<Errand, { kind: 'dig' }>

export function moveByHand(turn: QuestTurn): void {
  turn.state.march = null
  turn.next(...turn.state.order.map((warrior) => activate({ warrior })))
}

function comradesOfSeat(state: Quest, data: { warrior: WarriorId }): Warrior[] {
  return inActingOrder(state).filter(({ seat }) => seat === seatOfWarrior(state, data))
}

const follow = decision<{ warrior: WarriorId }>('follow', {
  seat: seatOfWarrior,
  ask: () => 'The leader has ordered a march. Do you follow?',
  choices: (state, data) => [
    { id: 'follow', label: 'Follow the leader', pass: true, run: () => {} },
    {
      id: 'own',
      label: `Move ${listed(comradesOfSeat(state, data).map(nameOf))} by hand`,
      run: () => state.march?.loners.push(...comradesOfSeat(state, data).map(({ id }) => id)),
    },
  ],
  order: { kind: following, applies: always, decide: (policy) => policy },
  final: true,
  topic: 'rule/marches',
})

function order(turn: QuestTurn, errand: Errand, label: string): void {
  const { state } = turn
  startMarch(state, errand)
  turn.log(`The order: ${label}.`, { topic: 'rule/marches' })
  const others = inActingOrder(state).filter((warrior) => !isLeading(state, warrior))
  const spokesmen = others.filter((one) => others.find(({ seat }) => seat === one.seat) === one)
  turn.next(...spokesmen.map(({ id }) => follow({ warrior: id })), marchOn())
}

const nameDiggers = decision<Dig>('name-diggers', {
  seat: leaderSeat,
  ask: () => 'Who digs? Two are faster, but a double brings the roof down.',
  choices: (state, dig) => {
    const able = onBoard(state).filter(canWalk)
    const pairs = able.flatMap((one, index) => able.slice(index + 1).map((two) => [one, two]))
    return [...pairs, ...able.map((one) => [one])].map((crew) => {
      const errand = { ...dig, diggers: crew.map(({ id }) => id) }
      const label = `${listed(crew.map(nameOf))} ${crew.length > 1 ? 'dig' : 'digs alone'}`
      return {
        id: `dig-${errand.diggers.join('-')}`,
        label,
        intent: { kind: 'march', errand },
        run: (turn) => order(turn, errand, label),
      }
    })
  },
  final: true,
  topic: 'rule/digging',
})

function exploreFace(state: Quest, errand: Extract<Errand, { kind: 'explore' }>): Face {
  const { section, exit, onward } = errand
  const side = sectionAt(state, section).exits.length > 1 ? ['left ', 'right '][exit] : ''
  const cards = counted(exitAt(state, section, exit).cards.length, 'card')
  const door = `the ${side}door of ${numberedName(state, section)}, ${cards}`
  return {
    id: `${onward ? 'explore' : 'peek'}-${doorId(errand)}`,
    label: onward ? `Explore ${door}, and keep going` : `Look through ${door}, and stop`,
    place: doorId(errand),
    variant: onward ? 'onward' : 'once',
  }
}

function faceOf(state: Quest, errand: Errand): Face {
  switch (errand.kind) {
    case 'explore':
      return exploreFace(state, errand)
    case 'enter':
    case 'go':
      return {
        id: `${errand.kind}-${errand.section + 1}`,
        label: `${errand.kind === 'go' ? 'Go to' : 'Enter'} ${numberedName(state, errand.section)}`,
        place: sectionId(errand.section),
      }
    case 'unlock':
      return { id: `unlock-${errand.section + 1}`, label: 'Unlock the portcullis' }
    case 'dig': {
      const progress = `${obstacleOf(state, errand)?.dug} of ${BREAKTHROUGH}`
      const where = numberedName(state, errand.section)
      return {
        id: `dig-${errand.obstacle}-${errand.section + 1}`,
        label: `Dig at the ${OBSTACLE_NAMES[errand.obstacle]} of ${where}, ${progress}`,
      }
    }
    case 'descend': {
      const isNew = landingOf(state) === null && state.depths
      const cards = isNew ? `, ${counted(state.depths?.cards.length ?? 0, 'card')}` : ''
      return { id: 'descend', label: `Go down the spiral stair${cards}` }
    }
    case 'climb':
      return { id: 'climb', label: 'Climb the spiral stair' }
    case 'task':
      return { id: 'task', label: taskOf(state)?.label ?? 'Do the task' }
    case 'rescue':
      return { id: 'rescue', label: 'Get everyone out of the pit' }
    case 'rest':
      return {
        id: `rest-${errand.turns}`,
        label: errand.turns > 1 ? `Rest up to ${errand.turns} turns` : 'Wait a turn',
      }
  }
}

export const giveOrders = decision('give-orders', {
  seat: leaderSeat,
  ask: () => 'No monsters are about. Where does the party go?',
  choices: (state) => [
    ...openErrands(state).map((errand): QuestChoice => {
      const { id, label, place, variant } = faceOf(state, errand)
      const quiet = errand.kind === 'dig'
      const run = (turn: QuestTurn): void =>
        quiet ? turn.next(nameDiggers(errand)) : order(turn, errand, label)
      return { id, label, place, variant, quiet, intent: { kind: 'march', errand }, run }
    }),
    { id: 'by-hand', label: 'Move by hand this turn', run: moveByHand },
  ],
  final: true,
  topic: 'rule/marches',
  lesson:
    'While no monsters are about, the leader moves the whole party with one order: tap a door to ' +
    'explore it. Each turn on the way rolls the Power die, and a 1 brings trouble.',
})
