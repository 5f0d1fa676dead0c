import type { ArmableCard, OrderKind } from '../../../engine/orders.ts'
import { distinct } from '../../../engine/piles.ts'
import { bestBy } from '../../../engine/preference.ts'
import { type Frame, present, type Seat } from '../../../engine/state.ts'
import type { Situation } from '../../../engine/steps.ts'
import { cardName } from '../components/cards.ts'
import { isWeapon } from '../components/hero-deck.ts'
import { heroName } from '../components/heroes.ts'
import { describeFight, fighterOf, outcomeOf } from '../fights/dice.ts'
import { inPeril, livingHero } from '../figures.ts'
import { decision, type Intent, type NightTurn, step } from '../kit.ts'
import { ORDERS } from '../orders.ts'
import { handOf, otherSide, seatsOf, sideOf } from '../seats.ts'
import type { Night, Play, Side } from '../state.ts'
import { CALLED_FOR, definitionOf, type Moment, type Timing, timingsOf } from '../uses.ts'
import { cardOf, cardToAnswer, openPlays, playChoices } from './playing.ts'

interface Opening {
  seat: Seat
  moment: Moment
}

interface Window {
  kind: OrderKind
  ask(state: Night, moment: Moment): string
  pass: string
  /** Public facts only, as is all that decides whether the game stops. */
  isOpen(state: Night, moment: Moment): boolean
  /** So little hangs on it that the order answers even for the player at the table. */
  isIdle?(state: Night): boolean
  /** The seat may act in it more than once. */
  repeats?: true
}

const TRIGGERS = {
  useful: 'it would first do some good',
  peril: 'a Hero is one wound from death',
  never: 'I choose to, and never by a standing order',
}

function atStake(state: Night, play: Play, moment: Moment): boolean {
  const hero = livingHero(state, state.fight?.hero ?? play.hero ?? moment.hero)
  return hero ? inPeril(state, hero) : state.heroes.some((any) => inPeril(state, any))
}

/** Townsfolk that lie face up are the way to win, so an order parts with one only if it is armed. */
export function adviceOn(state: Night, play: Play, moment: Moment): number {
  const use = definitionOf(play)
  const advice = use.advice(state, play, moment)
  return state.rescued.some((card) => card === use.source) ? Math.min(advice, 0.5) : advice
}

function decide(
  policy: string,
  { state, choices, armed }: Situation<Night, Intent, Opening>,
): string {
  if (choices.length === 1) return 'pass'
  const wanted = choices.flatMap(({ id, intent }) => {
    if (intent?.kind !== 'play') return []
    const { play, moment } = intent
    const advice = adviceOn(state, play, moment)
    const trigger = armed[definitionOf(play).source]
    if (advice <= 0 || trigger === 'never') return []
    if (trigger) {
      const fires = trigger === 'useful' || atStake(state, play, moment)
      return fires ? [{ id, advice: advice + 100 }] : []
    }
    const enough = policy === 'eager' ? 1 : CALLED_FOR
    return policy !== 'never' && advice >= enough ? [{ id, advice }] : []
  })
  return bestBy(wanted, ({ advice }) => advice)?.id ?? 'pass'
}

const windows = new Map<string, { window: Window; make: (opening: Opening) => Frame }>()

function afterActing(turn: NightTurn, window: Window, opening: Opening): void {
  const { fight } = turn.state
  if (fight && opening.moment.when === 'fight') {
    fight.passed = []
    fight.toAct = otherSide(sideOf(turn.state, opening.seat))
  }
  if (window.repeats) turn.next(openWindow(opening))
}

function defineWindow(side: Side, when: Timing, window: Window): void {
  const name = `${side}-${when}`
  const make = decision<Opening>(name, {
    seat: (_, { seat }) => seat,
    ask: (state, { moment }) => window.ask(state, moment),
    secret: true,
    final: true,
    topic: when === 'fight' ? 'rule/fights' : 'rule/windows',
    lesson:
      when === 'fight'
        ? 'The highest die wins a fight, and a tie goes to the Zombie. A Hero who wins only fends it off, unless two of the Hero’s dice match.'
        : undefined,
    order: {
      kind: window.kind,
      decide,
      applies: (state, { seat }) => seat !== state.actor || (window.isIdle?.(state) ?? false),
    },
    choices: (state, opening) => [
      ...playChoices(state, opening.seat, opening.moment, (turn) =>
        afterActing(turn, window, opening),
      ),
      {
        id: 'pass',
        label: window.pass,
        pass: true,
        run: () => {
          if (when === 'fight') state.fight?.passed.push(opening.seat)
        },
      },
    ],
  })
  windows.set(name, { window, make })
}

/** Any card in hand might be the one, so that a pause betrays nothing. */
export function mightAct(state: Night, seat: Seat, moment: Moment): boolean {
  const fromHand = moment.when !== 'last-call' && handOf(state, seat).length > 0
  return fromHand || openPlays(state, seat, moment).length > 0
}

export const openWindow = step<Opening>('open-window', (turn, opening) => {
  const { state } = turn
  const { seat, moment } = opening
  const { window, make } = present(windows.get(`${sideOf(state, seat)}-${moment.when}`), 'window')
  if (window.isOpen(state, moment) && mightAct(state, seat, moment)) turn.next(make(opening))
})

/** Gives each seat of a side its chance, in order. */
export function windowsFor(state: Night, side: Side, moment: Moment): Frame[] {
  return seatsOf(state, side).map((seat) => openWindow({ seat, moment: { ...moment } }))
}

export function armable(state: Night, seat: Seat): ArmableCard[] {
  const side = sideOf(state, seat)
  const items = state.heroes.flatMap((hero) =>
    hero.seat === seat ? hero.items.map(({ card }) => card) : [],
  )
  return distinct([...handOf(state, seat), ...items, ...(side === 'heroes' ? state.rescued : [])])
    .filter((card) => timingsOf(card).some((when) => windows.has(`${side}-${when}`)))
    .map((card) => ({ card, name: cardName(card), triggers: TRIGGERS }))
}

const nameIn = ({ hero }: Moment): string => heroName(present(hero, 'Hero'))
const itemIn = ({ item }: Moment): string => cardName(present(item, 'Item'))
const isAlive = (state: Night, { hero }: Moment): boolean => livingHero(state, hero) !== undefined
const isFighting = (state: Night): boolean => state.fight !== null

const answering = {
  ask: (state: Night) =>
    `${cardName(cardOf(present(state.playing.at(-1), 'card')))} is being played. Answer it?`,
  pass: 'Let it happen',
  isOpen: (state: Night) => cardToAnswer(state) !== undefined,
  repeats: true as const,
}
const beforeFight = {
  ask: (_: Night, moment: Moment) => `${nameIn(moment)} is about to fight. Play anything first?`,
  pass: 'Roll the dice',
  isOpen: isFighting,
}
const fighting = { ask: describeFight, pass: 'Accept the dice', isOpen: isFighting }

defineWindow('heroes', 'answer', { ...answering, kind: ORDERS.heroAnswer })
defineWindow('zombies', 'answer', { ...answering, kind: ORDERS.zombieAnswer })
defineWindow('heroes', 'before-fight', { ...beforeFight, kind: ORDERS.beforeFight, repeats: true })
defineWindow('zombies', 'before-fight', { ...beforeFight, kind: ORDERS.sacrifice })
defineWindow('heroes', 'fight', {
  ...fighting,
  kind: ORDERS.heroFight,
  isIdle(state) {
    const outcome = outcomeOf(state)
    if (outcome === 'fended-off') return !fighterOf(state).items.some(({ card }) => isWeapon(card))
    return outcome !== 'lost'
  },
})
defineWindow('zombies', 'fight', {
  ...fighting,
  kind: ORDERS.zombieFight,
  isIdle: (state) => outcomeOf(state) === 'lost',
})
defineWindow('heroes', 'beaten', {
  kind: ORDERS.heroFight,
  ask: (_, moment) => `${nameIn(moment)} has beaten the Zombie, but it still stands. Play a card?`,
  pass: 'Leave it standing',
  isOpen: isFighting,
})
defineWindow('heroes', 'before-move', {
  kind: ORDERS.beforeMove,
  ask: () => 'The Zombies are about to move. Play anything first?',
  pass: 'Let them come',
  isOpen: () => true,
  repeats: true,
})
defineWindow('heroes', 'between', {
  kind: ORDERS.heroAnswer,
  ask: () => 'You have no Hero to activate this turn. Play a card?',
  pass: 'Play nothing',
  isOpen: () => true,
  repeats: true,
})
defineWindow('heroes', 'wound', {
  kind: ORDERS.scratch,
  ask: (_, moment) => `${nameIn(moment)} is about to be wounded. Prevent it?`,
  pass: 'Take the wound',
  isOpen: (state) => state.bleeding !== null,
})
defineWindow('heroes', 'last-call', {
  kind: ORDERS.circle,
  ask: () => 'The Ritual Circle has not been used this turn. Use it?',
  pass: 'Leave it unused',
  isOpen: () => true,
  isIdle: () => true,
})
defineWindow('zombies', 'unbroken', {
  kind: ORDERS.unbroken,
  ask: (_, moment) => `${nameIn(moment)}’s ${itemIn(moment)} did not break. Play a card?`,
  pass: 'Let it hold',
  isOpen: isAlive,
})
defineWindow('zombies', 'wounded', {
  kind: ORDERS.infect,
  ask: (_, moment) => `${nameIn(moment)} is wounded. Play a card?`,
  pass: 'Carry on',
  isOpen: isAlive,
})
defineWindow('zombies', 'rolled', {
  kind: ORDERS.trip,
  ask: (state, moment) =>
    `${nameIn(moment)} rolled a ${state.activation?.die} to move. Play a card?`,
  pass: 'Let the roll stand',
  isOpen: isAlive,
})
defineWindow('zombies', 'door', {
  kind: ORDERS.door,
  ask: (_, moment) => `${nameIn(moment)} is about to go through a door. Play a card?`,
  pass: 'Let them through',
  isOpen: (state) => state.activation?.stage === 'move',
})
defineWindow('zombies', 'gun-kill', {
  kind: ORDERS.resilient,
  ask: (_, moment) => `${nameIn(moment)}’s ${itemIn(moment)} has killed a Zombie. Play a card?`,
  pass: 'Carry on',
  isOpen: isAlive,
})
