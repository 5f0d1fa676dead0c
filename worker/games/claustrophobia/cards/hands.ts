import type { ArmableCard } from '../../../engine/orders.ts'
import { counted, listed } from '../../../engine/phrases.ts'
import { distinct, drawFrom, removeFrom } from '../../../engine/piles.ts'
import type { Seat } from '../../../engine/state.ts'
import { type AdvantageId, CARDS, EVENTS, type EventId, HAND_LIMIT } from '../data/cards.ts'
import { OBJECTS } from '../data/kit.ts'
import { cancellingEvents } from '../order-kinds.ts'
import { rulesOf } from '../scenario.ts'
import { DEMON_SEAT, type GameState, HUMAN_SEAT, type Warrior } from '../state.ts'
import { type Aim, decision, type GameChoice, type GameTurn, rated, step } from '../steps.ts'
import { canEquip, equip, nameOf } from '../warriors/roster.ts'
import { aimWords } from './card-rule.ts'
import { eventRule } from './events.ts'

function draw<Card extends AdvantageId | EventId>(
  turn: GameTurn,
  seat: Seat,
  { deck, hand }: { deck: Card[]; hand: Card[] },
  count: number,
): void {
  if (count === 0) return
  const [who, kind] = seat === HUMAN_SEAT ? ['Human', 'Advantage'] : ['Demon', 'Event']
  const drawn = drawFrom(deck, count)
  hand.push(...drawn)
  if (drawn.length === 0) {
    turn.log(`The ${kind} deck is empty.`)
    return
  }
  const names = listed(drawn.map((card) => CARDS[card].name))
  turn.tell(
    [seat],
    `You draw ${names}.`,
    `The ${who} player draws ${counted(drawn.length, `${kind} card`)}.`,
  )
}

export function drawAdvantages(turn: GameTurn, count: number): void {
  draw(turn, HUMAN_SEAT, turn.state.advantages, count)
}

/** Any discard down to the hand limit waits for the next Threat Phase or Demon Action choice. */
export function drawEvents(turn: GameTurn, count: number): void {
  draw(turn, DEMON_SEAT, turn.state.events, count)
}

/** Draws a random unused Object, and says whether the Human could take it. */
export function findObject(turn: GameTurn, human: Warrior): boolean {
  const [object] = turn.shuffle('objects', turn.state.objects)
  if (!object) return false
  const fits = canEquip(human, object)
  turn.log(
    `${nameOf(human)} finds the ${OBJECTS[object].name}${fits ? '' : ', but cannot use it'}.`,
    {
      piece: human.id,
      topic: `object/${object}`,
    },
  )
  if (fits) equip(turn.state, human, object)
  else removeFrom(turn.state.objects, object)
  return fits
}

export function hasHandLimit(state: GameState): boolean {
  return rulesOf(state).box === 'de-profundis'
}

export function isOverHandLimit(state: GameState): boolean {
  return hasHandLimit(state) && state.events.hand.length > HAND_LIMIT
}

/** The Events that the bot would rather keep. */
const KEEPERS: EventId[] = ['tough-trog', 'fumes', 'possession', 'panic', 'suicide', 'defect']

export const discardEvent = decision('discard-event', {
  seat: () => DEMON_SEAT,
  ask: () => `You may hold ${HAND_LIMIT} Events. Which do you discard?`,
  topic: 'rule/cards',
  secret: true,
  final: true,
  choices: ({ events }) =>
    distinct(events.hand.toSorted()).map((card) => ({
      id: `discard-${card}`,
      label: `Discard ${EVENTS[card].name}`,
      card,
      intent: rated(KEEPERS.includes(card) ? 0 : 1),
      run: (turn) => {
        removeFrom(events.hand, card)
        if (!events.hand.includes(card)) removeFrom(events.armed, card)
        turn.log(`The Demon player discards ${EVENTS[card].name}.`)
      },
    })),
})

interface PlayedEvent {
  card: EventId
  aim: Aim
}

const resolveEvent = step<PlayedEvent>('resolve-event', (turn, { card, aim }) => {
  eventRule(turn.state, card).resolve(turn, aim)
})

const MILD: EventId[] = ['lost', 'rage']

const answerEvent = decision<PlayedEvent>('answer-event', {
  seat: () => HUMAN_SEAT,
  ask: (state, { card, aim }) =>
    `The Demon player plays ${EVENTS[card].name}${aimWords(state, aim)}. Do you answer?`,
  topic: 'card/faith',
  secret: true,
  final: true,
  order: {
    kind: cancellingEvents,
    // An armed Event fires in the Humans' own turn, where a question would be as much in the way.
    applies: () => true,
    decide: (policy, { choices, data: { card }, armed }) => {
      const byPolicy = policy === 'any' || (policy === 'serious' && !MILD.includes(card))
      const wanted = armed.faith ? armed.faith === 'any' || armed.faith === card : byPolicy
      return wanted && choices.length > 1 ? 'play-faith' : 'pass'
    },
  },
  choices: (state, played) => {
    const pass: GameChoice = {
      id: 'pass',
      label: 'Let it happen',
      pass: true,
      run: (turn) => turn.next(resolveEvent(played)),
    }
    const cancel: GameChoice = {
      id: 'play-faith',
      label: `Play ${CARDS.faith.name}`,
      card: 'faith',
      run: (turn) => {
        removeFrom(state.advantages.hand, 'faith')
        turn.log(`${CARDS.faith.name}: ${EVENTS[played.card].name} is cancelled.`, {
          topic: 'card/faith',
        })
      },
    }
    return state.advantages.hand.includes('faith') ? [cancel, pass] : [pass]
  },
})

export function playEvent(turn: GameTurn, card: EventId, aim: Aim): void {
  const { state } = turn
  removeFrom(state.events.hand, card)
  turn.log(`The Demon player plays ${EVENTS[card].name}${aimWords(state, aim)}.`, {
    topic: `card/${card}`,
    ...(aim.target ? { target: aim.target } : {}),
  })
  const next = state.advantages.hand.length > 0 ? answerEvent : resolveEvent
  turn.next(next({ card, aim }))
}

export function fireArmed(turn: GameTurn, card: EventId): void {
  if (removeFrom(turn.state.events.armed, card)) playEvent(turn, card, {})
}

export function armableCards(state: GameState, seat: Seat): ArmableCard[] {
  if (seat !== HUMAN_SEAT || !state.advantages.hand.includes('faith')) return []
  const named = Object.entries(EVENTS).map(([id, { name }]) => [id, `${name} is played`])
  const triggers = { any: 'any Event is played', ...Object.fromEntries(named) }
  return [{ card: 'faith', name: CARDS.faith.name, triggers }]
}
