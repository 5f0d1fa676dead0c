import { deckOf, removeFrom } from '../../engine/piles.ts'
import type { Setup, TableOption } from '../../engine/scenario.ts'
import type { State } from '../../engine/state.ts'
import { holdAuction } from './auction.ts'
import { drawAdvantages } from './cards/hands.ts'
import { ADVANTAGES, type CardFace, EVENTS } from './data/cards.ts'
import { objectsInBox } from './data/kit.ts'
import { startPhase } from './phases/round.ts'
import { type Recruit, rulesOf, type Scenario } from './scenario.ts'
import { chooseExtraGift } from './set-up-choices.ts'
import type { GameState } from './state.ts'
import { type GameTurn, step } from './steps.ts'
import type { WarriorKind } from './view.ts'
import { addWarrior } from './warriors/roster.ts'

const HELLHOUNDS = 2
const HANDICAP_THREAT = 3

const FORCES: TableOption = {
  id: 'forces',
  label: 'Sides and party',
  values: [
    { value: 'scenario', label: 'As seated, with the scenario’s party' },
    { value: 'auction', label: 'Auction: the lowest bidder plays the Humans, and buys a party' },
  ],
  default: 'scenario',
}

export function isAuction(options: Setup['options']): boolean {
  return options.forces === 'auction'
}

export function optionsOf(rules: Scenario): TableOption[] {
  const hasRedeemer = rules.humans.some(({ kind }) => kind === 'redeemer')
  const values = [
    { value: 'none', label: 'None' },
    { value: 'advantage', label: 'Help the Humans: one more Advantage card' },
    ...(hasRedeemer ? [{ value: 'gift', label: 'Help the Humans: one more Gift' }] : []),
    { value: 'threat', label: `Help the Demon player: ${HANDICAP_THREAT} more TP` },
    { value: 'events', label: 'Help the Demon player: no Lost or Panic! in the Event deck' },
  ]
  const handicap = { id: 'handicap', label: 'Handicap', values, default: 'none' }
  return rules.box === 'base' ? [handicap, FORCES] : [handicap]
}

export function hellhoundsOf(rules: Scenario): number {
  return rules.hellhounds ?? (rules.box === 'base' ? 0 : HELLHOUNDS)
}

function deck<Card extends string>(
  faces: Record<Card, CardFace>,
  keeps: (card: Card) => boolean,
): Card[] {
  const counts: Partial<Record<Card, number>> = {}
  for (const card in faces) {
    if (keeps(card)) counts[card] = faces[card].count
  }
  return deckOf(counts)
}

function shuffleDecks(turn: GameTurn, handicap: string): void {
  const { advantages, events } = turn.state
  const rules = rulesOf(turn.state)
  const out = [...(rules.without ?? []), ...(handicap === 'events' ? ['lost', 'panic'] : [])]
  const inBox = (face: CardFace): boolean => rules.box === 'de-profundis' || !face.expansion
  const advantageDeck = deck(ADVANTAGES, (card) => !out.includes(card))
  for (const card of rules.startingCards ?? []) {
    if (removeFrom(advantageDeck, card)) advantages.hand.push(card)
  }
  advantages.deck = turn.shuffle('advantages', advantageDeck)
  events.deck = turn.shuffle(
    'events',
    deck(EVENTS, (card) => inBox(EVENTS[card]) && !out.includes(card)),
  )
}

interface Preparation {
  handicap: string
  auction: boolean
}

const prepare = step<Preparation>('prepare', (turn, { handicap, auction }) => {
  const { state } = turn
  const rules = rulesOf(state)
  const party: Recruit[] = auction ? [{ kind: 'redeemer' }] : rules.humans
  for (const { kind, kit, id } of party) {
    const alone = party.filter((other) => other.kind === kind).length === 1
    addWarrior(state, kind, 1, { id: id ?? (alone ? kind : undefined), kit })
  }
  if (handicap === 'threat') state.threat += HANDICAP_THREAT
  turn.log(`${rules.name}. ${rules.goal}`, { topic: `scenario/${rules.id}` })
  shuffleDecks(turn, handicap)
  const freeCards = handicap === 'advantage' ? 1 : 0
  if (auction) holdAuction(turn, freeCards)
  else drawAdvantages(turn, rules.advantages + freeCards)
  rules.setUp(turn)
  if (handicap === 'gift') turn.next(chooseExtraGift())
  turn.next(startPhase({ phase: rules.demonsBegin ? 'threat' : 'initiative' }))
})

export function setUp(base: State, { options, carry }: Setup): GameState {
  const rules = rulesOf(base)
  return {
    ...base,
    stack: [prepare({ handicap: String(options.handicap ?? 'none'), auction: isAuction(options) })],
    phase: 'set-up',
    tiles: [],
    piles: { main: [] },
    discards: [],
    laying: null,
    trail: null,
    warriors: [],
    gone: [],
    activation: null,
    tokens: [],
    effects: [],
    actionDice: [],
    destinyDice: [],
    extraDice: 0,
    squares: {},
    threat: rules.threat,
    reserve: [
      ...(rules.demons ?? []),
      ...Array<WarriorKind>(hellhoundsOf(rules)).fill('hellhound'),
    ],
    objects: objectsInBox(rules.box === 'de-profundis'),
    advantages: { deck: [], hand: [] },
    events: { deck: [], hand: [], armed: [] },
    own: rules.own(carry ?? null),
  }
}
