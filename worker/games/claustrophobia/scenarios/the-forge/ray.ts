import { percent } from '../../../../engine/phrases.ts'
import { distanceAt, distancesFrom } from '../../board/map.ts'
import { FAR } from '../../bot/outlook.ts'
import { MOST_THREAT } from '../../data/squares.ts'
import { DEMON_SEAT, type GameState, type Warrior } from '../../state.ts'
import { decision, type GameTurn, rated } from '../../steps.ts'
import { addMark, humans, nameOf, removeMark, warriorsOf } from '../../warriors/roster.ts'

export const RAY = 'the-forge/ray'
const HITS_HUMAN_UP_TO = 2
const AIMED_FROM = 7
/** With this much even a 1 is aimed, so more would buy nothing. */
const MOST_BOOST = AIMED_FROM - 1

function strike(turn: GameTurn, target: Warrior | undefined): void {
  for (const warrior of turn.state.warriors) removeMark(warrior, 'ray')
  if (!target) {
    turn.log('The ray finds nobody.')
    return
  }
  addMark(target, 'ray')
  turn.log(`The ray strikes ${nameOf(target)}: +2 CBT and +1 DEF.`, { piece: target.id })
}

const aimRay = decision('aim-ray', {
  seat: () => DEMON_SEAT,
  ask: () => 'Whom does the ray strike?',
  topic: RAY,
  final: true,
  choices: (state) => {
    const prey = distancesFrom(
      state,
      humans(state).map(({ tile }) => tile),
    )
    return warriorsOf(state, 'demon').map((warrior) => ({
      id: `ray-${warrior.id}`,
      label: `The ray strikes ${nameOf(warrior)}`,
      piece: warrior.id,
      intent: rated(warrior.health / 5 - Math.min(FAR, distanceAt(prey, warrior.tile))),
      run: (turn) => strike(turn, warrior),
    }))
  },
})

function fire(turn: GameTurn, boost: number): void {
  const { state } = turn
  const die = turn.die()
  const total = die + boost
  state.threat -= boost
  turn.log(`The Condenser sparks: ${die}${boost > 0 ? ` + ${boost} TP, making ${total}` : ''}.`, {
    dice: [die],
    topic: RAY,
  })
  const targets = warriorsOf(state, total <= HITS_HUMAN_UP_TO ? 'human' : 'demon')
  if (targets.length === 0) strike(turn, undefined)
  else if (total >= AIMED_FROM) turn.next(aimRay())
  else strike(turn, turn.pick(targets))
}

/** Points that are about to overflow are best spent on keeping the ray off the Humans. */
function boostWorth(state: GameState, boost: number): number {
  return -Math.abs(boost - (state.threat > MOST_THREAT / 2 ? HITS_HUMAN_UP_TO : 0))
}

export const fireRay = decision('fire-ray', {
  seat: () => DEMON_SEAT,
  ask: (state) => `The Condenser’s ray fires. Add any of your ${state.threat} TP to its die?`,
  topic: RAY,
  final: true,
  choices: (state) =>
    Array.from({ length: Math.min(state.threat, MOST_BOOST) + 1 }, (_, boost) => ({
      id: `boost-${boost}`,
      label: boost === 0 ? 'Roll for the ray' : `Pay ${boost} TP, and roll with +${boost}`,
      odds: `A Human: ${percent(Math.max(0, HITS_HUMAN_UP_TO - boost) / 6)}. Your choice: ${percent(boost / 6)}`,
      intent: rated(boostWorth(state, boost)),
      run: (turn) => fire(turn, boost),
    })),
})
