import { distinct, removeFrom, sum } from '../../../engine/piles.ts'
import type { StepMaker } from '../../../engine/steps.ts'
import { playChoices, thenAgain } from '../cards/playing.ts'
import { windowsFor } from '../cards/windows.ts'
import { CARDS, cardName } from '../components/cards.ts'
import { discard, isActive } from '../effects.ts'
import { zombiesAttack } from '../fights/pairing.ts'
import { poolOf } from '../figures.ts'
import { heroTurn } from '../heroes/turn.ts'
import { decision, type NightChoice, type NightTurn, step, worth } from '../kit.ts'
import { victory } from '../outcome.ts'
import { beginTurnOf } from '../round.ts'
import { rulesOf, sunOf } from '../scenario.ts'
import { handOf, seatsOf, teamName } from '../seats.ts'
import type { Night } from '../state.ts'
import { discardFromHeroDeck, drawZombieCards, handSize } from './drawing.ts'
import { march } from './movement.ts'
import { placeZombies } from './spawning.ts'

export const zombieTurn = step('zombie-turn', (turn) => {
  const { state } = turn
  const rules = rulesOf(state)
  if (state.round === rules.rounds) {
    const reason = rules.heroesWinAsTimeEnds?.(state)
    return turn.finish(victory(state, reason ? 'heroes' : 'zombies', reason ?? 'Time has run out.'))
  }
  state.round++
  beginTurnOf(state, 'zombies', 0)
  turn.log(`Round ${state.round}, Zombie Turn: the sun marker is on ${sunOf(state)}`, {
    heading: true,
  })
  if (isActive(state, 'nightmare')) discardFromHeroDeck(turn, 1)
  turn.next(...seatsOf(state, 'zombies').map((seat) => visit({ seat })), heroTurn())
})

/** Each Zombie seat takes all its steps at one sitting. */
const visit = step<{ seat: number }>('zombie-visit', (turn, { seat }) => {
  turn.state.actor = seat
  turn.next(refill(), resolveDrawn(), checkSpawn())
})

const refill = step('refill', (turn) => {
  const { state } = turn
  const held = handOf(state, state.actor).length
  if (held === 0) drawUp(turn)
  else turn.next(held > handSize(state) ? discardDown() : discardAndDraw())
})

function drawUp(turn: NightTurn): void {
  const { state } = turn
  drawZombieCards(turn, state.actor, handSize(state) - handOf(state, state.actor).length)
}

function discards(
  state: Night,
  suffix: string,
  afterwards: (turn: NightTurn) => void,
): NightChoice[] {
  const hand = handOf(state, state.actor)
  return distinct(hand).map((card) => ({
    id: `discard-${card}`,
    label: `Discard ${cardName(card)}${suffix}`,
    card,
    intent: worth(3.5 - CARDS[card].worth + hand.filter((other) => other === card).length),
    run(turn) {
      removeFrom(hand, card)
      discard(state, card)
      turn.log(`${teamName(state, state.actor)} discard ${cardName(card)}.`)
      afterwards(turn)
    },
  }))
}

const discardDown = decision<void>('discard-down', {
  seat: (state) => state.actor,
  ask: (state) => `Discard down to ${handSize(state)} cards.`,
  topic: 'card/horror',
  secret: true,
  final: true,
  choices: (state) => discards(state, '', thenAgain(refill())),
})

const discardAndDraw = decision<void>('discard-and-draw', {
  seat: (state) => state.actor,
  ask: (state) => `Draw up to ${handSize(state)} cards. You may discard one first.`,
  topic: 'rule/zombie-turn',
  lesson:
    'Your hand is refilled every turn, so cards are there to be spent. Tap one that you have no use for to swap it for a new one.',
  secret: true,
  final: true,
  choices: (state, _, seat): NightChoice[] => [
    {
      id: 'draw',
      label: handOf(state, seat).length < handSize(state) ? 'Draw' : 'Keep my hand',
      pass: true,
      intent: worth(0),
      run: drawUp,
    },
    ...discards(state, ', and draw', drawUp),
    ...playChoices(state, seat, { when: 'start' }, thenAgain(refill())),
  ],
})

const resolveDrawn = step('resolve-drawn', (turn) => {
  if (turn.state.drawn.length > 0) turn.next(playDrawn())
})

const playDrawn = decision<void>('play-drawn', {
  seat: (state) => state.actor,
  ask: () => 'These cards must be played at once. Pick the next.',
  topic: 'rule/zombie-turn',
  final: true,
  choices: (state, _, seat) =>
    playChoices(state, seat, { when: 'drawn' }, thenAgain(resolveDrawn())),
})

function passesSpawnCheck(turn: NightTurn): boolean {
  const { state } = turn
  const dice = turn.roll(2 / state.zombieSeats)
  const onBoard = state.zombies.filter(({ seat }) => seat === state.actor).length
  const passes = sum(dice) > onBoard
  turn.log(
    `Spawn check: ${sum(dice)} against ${onBoard} on the board. ${passes ? 'More' : 'No more'} will rise.`,
    { dice, topic: 'rule/spawning' },
  )
  return passes
}

const checkSpawn = step('check-spawn', (turn) => {
  const { state } = turn
  const seat = state.actor
  const spawns = rulesOf(state).automaticSpawning || passesSpawnCheck(turn)
  if (handOf(state, seat).length > 0) turn.next(playStartCards())
  turn.next(
    ...windowsFor(state, 'heroes', { when: 'before-move' }),
    march(),
    zombiesAttack({ seat }),
  )
  if (spawns) turn.next(spawn())
  turn.next(closeTurn())
})

const playStartCards: StepMaker<void> = decision<void>('play-start-cards', {
  seat: (state) => state.actor,
  ask: () => 'Play any start-of-turn cards, then move.',
  topic: 'rule/zombie-turn',
  lesson:
    'Some cards can be played only before any Zombie moves, and those glow now. The others wait for a move, a fight or a Hero’s mistake.',
  secret: true,
  final: true,
  choices: (state, _, seat): NightChoice[] => [
    { id: 'march', label: 'Start moving', pass: true, intent: worth(0), run() {} },
    ...playChoices(state, seat, { when: 'start' }, thenAgain(playStartCards())),
  ],
})

const spawn = step('spawn', (turn) => {
  const { state } = turn
  if (poolOf(state, state.actor) <= 0) return
  const die = turn.die()
  const left = Math.ceil(die / state.zombieSeats)
  turn.log(`Up to ${left} may spawn.`, { dice: [die], topic: 'rule/spawning' })
  turn.next(placeZombies({ seat: state.actor, left, used: [], optional: true }))
})

const closeTurn: StepMaker<void> = decision<void>('close-turn', {
  seat: (state) => state.actor,
  ask: () => 'Play any last card, and end your turn.',
  topic: 'rule/zombie-turn',
  secret: true,
  deliberate: true,
  final: true,
  choices: (state, _, seat): NightChoice[] => [
    { id: 'end-turn', label: 'End my turn', pass: true, intent: worth(0), run() {} },
    ...playChoices(state, seat, { when: 'closing' }, thenAgain(closeTurn())),
  ],
})
