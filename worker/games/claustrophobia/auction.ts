import { counted } from '../../engine/phrases.ts'
import { distinct, sum } from '../../engine/piles.ts'
import type { Seat } from '../../engine/state.ts'
import { drawAdvantages } from './cards/hands.ts'
import { COSTS, HIGHEST_BID, MOST_GIFTS, MOST_OF_A_KIND } from './data/auction.ts'
import { isGift, KIT, type KitId } from './data/kit.ts'
import { PROFILES } from './data/warriors.ts'
import { rulesOf, type Scenario } from './scenario.ts'
import { appealOf, giftsOpenTo } from './set-up-choices.ts'
import { DEMON_SEAT, type GameState, HUMAN_SEAT, type Warrior } from './state.ts'
import { decision, type GameChoice, type GameTurn, rated } from './steps.ts'
import {
  addWarrior,
  canEquip,
  equip,
  humans,
  nameOf,
  warriorById,
  warriorsOfKind,
} from './warriors/roster.ts'

const TOPIC = 'rule/auction'
const BIDDERS = ['The first bidder', 'The second bidder']

interface Purse {
  points: number
  /** Advantages that a handicap adds to those bought. */
  freeCards: number
}

interface Bidding {
  bidder: Seat
  /** Null until the first bid. */
  standing: number | null
  freeCards: number
}

interface Purchase extends Pick<GameChoice, 'id' | 'label' | 'piece'> {
  cost: number
  appeal: number
  apply(): void
}

function costOf(item: KitId): number {
  return isGift(item) ? COSTS.gift : COSTS.object
}

function recruits(state: GameState): Purchase[] {
  return (['blade', 'brute'] as const).flatMap((kind) => {
    const hired = warriorsOfKind(state, kind).length
    if (hired === MOST_OF_A_KIND) return []
    return {
      id: `hire-${kind}`,
      label: `A ${PROFILES[kind].name} joins`,
      cost: COSTS.condemned,
      appeal: 10 - hired,
      apply: () => addWarrior(state, kind, 1),
    }
  })
}

function outfitting(state: GameState, human: Warrior, item: KitId): Purchase {
  return {
    id: `${human.id}-${item}`,
    label: `${nameOf(human)} takes ${KIT[item].name}`,
    piece: human.id,
    cost: costOf(item),
    appeal: appealOf(item),
    apply: () => equip(state, human, item),
  }
}

function purchases(state: GameState): Purchase[] {
  const redeemer = warriorById(state, 'redeemer')
  const gifts = redeemer.kit.filter(isGift).length < MOST_GIFTS ? giftsOpenTo(redeemer) : []
  return [
    ...recruits(state),
    ...gifts.map((gift) => outfitting(state, redeemer, gift)),
    ...distinct(state.objects).flatMap((object) =>
      humans(state)
        .filter((human) => canEquip(human, object))
        .map((human) => outfitting(state, human, object)),
    ),
  ]
}

const spendBid = decision<Purse>('spend-bid', {
  seat: () => HUMAN_SEAT,
  ask: (_, { points }) => `Build your party. You have ${counted(points, 'point')} left.`,
  topic: TOPIC,
  deliberate: true,
  choices: (state, { points, freeCards }): GameChoice[] => {
    const cards = Math.floor(points / COSTS.advantage)
    return [
      ...purchases(state)
        .filter(({ cost }) => cost <= points)
        .map(({ label, cost, appeal, apply, ...face }) => ({
          ...face,
          label: `${label}, for ${cost} points`,
          intent: rated(appeal),
          run: (turn: GameTurn) => {
            apply()
            turn.next(spendBid({ points: points - cost, freeCards }))
          },
        })),
      {
        id: 'set-out',
        label: cards > 0 ? `Spend the rest on ${counted(cards, 'random Advantage')}` : 'Set out',
        pass: true,
        final: true,
        intent: rated(1.5),
        run: (turn) => drawAdvantages(turn, cards + freeCards),
      },
    ]
  },
})

/** What the scenario's own party would cost, which is as low as the bot will go. */
function fairBid({ humans: party, advantages }: Scenario): number {
  const kit = sum(party.flatMap(({ kit = [] }) => kit.map(costOf)))
  const cost = COSTS.condemned * (party.length - 1) + kit + COSTS.advantage * advantages
  return Math.min(HIGHEST_BID, cost)
}

function bidChoices(state: GameState, { bidder, standing, freeCards }: Bidding): GameChoice[] {
  const fair = fairBid(rulesOf(state))
  const limit = standing ?? HIGHEST_BID + 1
  return Array.from({ length: limit }, (_, index) => limit - 1 - index).map((points) => ({
    id: `bid-${points}`,
    label: `Bid ${counted(points, 'point')}`,
    intent: rated(points === fair ? 1 : -1),
    run: (turn) => {
      turn.log(`${BIDDERS[bidder]} bids ${counted(points, 'point')}.`, { topic: TOPIC })
      const rival = bidder === HUMAN_SEAT ? DEMON_SEAT : HUMAN_SEAT
      turn.next(bid({ bidder: rival, standing: points, freeCards }))
    },
  }))
}

function concession(loser: Seat, purse: Purse): GameChoice {
  return {
    id: 'concede',
    label: 'Stop bidding, and play the Demons',
    intent: rated(0),
    run: (turn) => {
      const points = counted(purse.points, 'point')
      turn.log(`${BIDDERS[loser]} stops, and plays the Demons. The Humans have ${points}.`, {
        topic: TOPIC,
      })
      if (loser === HUMAN_SEAT) {
        turn.log('The players change seats.')
        turn.exchangeSeats(HUMAN_SEAT, DEMON_SEAT)
      }
      turn.next(spendBid(purse))
    },
  }
}

const bid = decision<Bidding>('bid', {
  seat: (_, { bidder }) => bidder,
  ask: (_, { standing }) =>
    standing === null
      ? 'Open the auction. With how few points would you play the Humans?'
      : `Your opponent would play the Humans with ${counted(standing, 'point')}. Will you go lower?`,
  topic: TOPIC,
  lesson:
    'The sides are not settled yet: whoever bids lowest plays the Humans, and buys the party with ' +
    'that many points. The other player takes the Demons.',
  final: true,
  // Even after a bid of 0, a player leaves a seat only by a move of their own.
  deliberate: true,
  choices: (state, bidding) => {
    const { bidder, standing: points, freeCards } = bidding
    const bids = bidChoices(state, bidding)
    return points === null ? bids : [concession(bidder, { points, freeCards }), ...bids]
  },
})

/** No card may be dealt before it is over, since the players may yet change seats. */
export function holdAuction(turn: GameTurn, freeCards: number): void {
  turn.next(bid({ bidder: HUMAN_SEAT, standing: null, freeCards }))
}
