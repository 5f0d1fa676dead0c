import { percent } from '../../../engine/phrases.ts'
import { distinct } from '../../../engine/piles.ts'
import { magicFails } from '../dungeon/stair.ts'
import { decision, type QuestChoice, type QuestTurn } from '../kit.ts'
import { narrate } from '../narration.ts'
import type { Item, Quest, Warrior } from '../state.ts'
import { chanceToKill } from '../warriors/odds.ts'
import { isDown, isStanding, itemOf, nameOf, seatOfWarrior, warriorOf } from '../warriors/party.ts'
import type { WarriorId } from '../warriors/profiles.ts'
import type { Moment, Offering, Use } from './ability.ts'
import { mayUse, readyItem, spendUse } from './inventory.ts'
import { comradesOf } from './item-effects.ts'
import { ITEMS } from './items.ts'
import { SPELLS } from './spells.ts'

/**
 * With more uses than this, a card is chosen first and its target second. A standing order needs
 * whole uses to pick from, so out of turn only a list too long to send is folded.
 */
const MOST_LISTED = { activation: 20, outOfTurn: 200 }
const FEWEST_AIMED = 10

type Source = Omit<Offering, 'use' | 'byStone'>

export function powerAtHand(state: Quest): number {
  return (
    state.power + state.tokens + (itemOf(warriorOf(state, 'wizard'), 'orb-of-might')?.uses ?? 0)
  )
}

function spellSources(state: Quest, user: Warrior): Source[] {
  if (user.id !== 'wizard' || user.webbed || magicFails(state)) return []
  return state.spells
    .filter((card) => !user.inPit || card === 'levitate')
    .map((card) => ({
      id: card,
      card,
      name: SPELLS[card].name,
      ability: SPELLS[card],
      user,
      item: undefined,
    }))
}

function itemSources(state: Quest, user: Warrior, owner: Warrior): Source[] {
  const sources: Source[] = []
  for (const held of owner.items) {
    const { card } = held
    const { name, ability } = ITEMS[card]
    if (!ability || itemOf(owner, card) !== held || !mayUse(state, user, card)) continue
    if (owner !== user && ability.role !== 'heal') continue
    if (ability.cost && user.inPit) continue
    const id = owner === user ? card : `own-${card}`
    sources.push({ id, card, name, ability, user, item: { held, owner } })
  }
  return sources
}

function addOfferings(offerings: Offering[], state: Quest, source: Source, moment: Moment): void {
  const { card, name, ability, user, item } = source
  const canPay = !ability.cost || ability.cost <= powerAtHand(state)
  const hasStone = Boolean(ability.cost && readyItem(state, user, 'deathstone'))
  if (!canPay && !hasStone) return
  const offer = (id: string, use: Use, byStone: boolean): void => {
    offerings.push({ id, card, name, ability, use, user, item, byStone })
  }
  for (const use of ability.uses(state, user, moment)) {
    const isBorrowed = item && item.owner !== user
    // A fallen comrade's item may be used on him alone, unless it cannot be aimed.
    if (isBorrowed && use.key && use.key !== item.owner.id) continue
    const id = use.key ? `${source.id}-${use.key}` : source.id
    if (canPay) offer(id, use, false)
    if (hasStone) offer(`stone-${id}`, use, true)
  }
}

export function offeringsOf(
  state: Quest,
  user: Warrior,
  moment: Moment,
  wanted?: (source: Source) => boolean,
): Offering[] {
  if (!isStanding(user)) return []
  const fallen = state.warriors.some(isDown) ? comradesOf(state, user).filter(isDown) : []
  const sources = spellSources(state, user)
  for (const owner of [user, ...fallen]) sources.push(...itemSources(state, user, owner))
  const offerings: Offering[] = []
  for (const source of sources) {
    if (!wanted || wanted(source)) addOfferings(offerings, state, source, moment)
  }
  return offerings
}

/** This turn's Power goes first, then tokens, then the Orb. */
function pay(turn: QuestTurn, wizard: Warrior, cost: number): void {
  const { state } = turn
  const fromPower = Math.min(cost, state.power)
  const fromTokens = Math.min(cost - fromPower, state.tokens)
  const fromOrb = cost - fromPower - fromTokens
  state.power -= fromPower
  state.tokens -= fromTokens
  const orb = itemOf(wizard, 'orb-of-might')
  if (!orb || fromOrb === 0) return
  spendUse(state, wizard, orb, fromOrb)
  turn.log(`The Orb of Might gives ${fromOrb} Power.`, { topic: 'item/orb-of-might' })
}

function stoneWorks(turn: QuestTurn, wizard: Warrior, stone: Item): boolean {
  const die = turn.die()
  spendUse(turn.state, wizard, stone)
  if (die < 3) turn.state.power = 0
  const outcome = die < 3 ? "swallows the spell and this turn's Power" : 'pays for the spell'
  turn.log(`The Deathstone ${outcome}.`, { dice: [die], topic: 'item/deathstone' })
  return die >= 3
}

function wordsFor({ name, use, item, user }: Offering): string {
  const whose = item && item.owner !== user ? `${nameOf(item.owner)}'s ` : item ? 'the ' : ''
  return `${whose}${name}${use.words ? ` ${use.words}` : ''}`
}

function makeUse(turn: QuestTurn, offering: Offering): void {
  const { card, ability, use, user, item, byStone } = offering
  narrate(turn, `${nameOf(user)} ${item ? 'uses' : 'casts'} ${wordsFor(offering)}.`, {
    piece: user.id,
    ...(use.target && { target: use.target }),
    topic: `${item ? 'item' : 'spell'}/${card}`,
  })
  if (item) spendUse(turn.state, item.owner, item.held)
  const stone = byStone ? itemOf(user, 'deathstone') : undefined
  if (stone && !stoneWorks(turn, user, stone)) return
  if (!stone) pay(turn, user, ability.cost ?? 0)
  use.apply(turn)
}

export function tokensNeeded(state: Quest, { ability, byStone }: Offering): number {
  return byStone ? 0 : Math.max(0, (ability.cost ?? 0) - state.power)
}

function choiceOf(state: Quest, offering: Offering): QuestChoice {
  const { id, card, use, item, byStone } = offering
  const tokens = tokensNeeded(state, offering)
  const price = byStone ? ', by the Deathstone' : tokens > 0 ? `, with ${tokens} stored Power` : ''
  const victim = use.target && card !== 'spear' ? use.monsters?.[0] : undefined
  return {
    id,
    label: `${item ? 'Use' : 'Cast'} ${wordsFor(offering)}${price}`,
    card,
    target: use.target,
    place: use.place,
    variant: use.variant,
    odds: victim && use.harm && `${percent(chanceToKill(victim, use.harm))} to kill`,
    final: true,
    intent: { kind: 'use', offering },
    run: (turn) => makeUse(turn, offering),
  }
}

interface Aim {
  warrior: WarriorId
  card: Offering['card']
  moment: Moment
}

const aim = decision<Aim>('aim', {
  seat: seatOfWarrior,
  ask: () => 'Choose the target.',
  choices: (state, { warrior, card, moment }) =>
    offeringsOf(state, warriorOf(state, warrior), moment, (source) => source.card === card).map(
      (offering) => choiceOf(state, offering),
    ),
  topic: 'rule/items',
})

export function offeringChoices(state: Quest, all: Offering[], moment: Moment): QuestChoice[] {
  const most = moment === 'activation' ? MOST_LISTED.activation : MOST_LISTED.outOfTurn
  if (all.length <= most) return all.map((offering) => choiceOf(state, offering))
  return distinct(all.map(({ card }) => card)).flatMap((card): QuestChoice[] => {
    const offerings = all.filter((offering) => offering.card === card)
    const [first] = offerings
    if (!first || first.ability.role === 'heal' || offerings.length < FEWEST_AIMED) {
      return offerings.map((offering) => choiceOf(state, offering))
    }
    return [
      {
        id: `aim-${card}`,
        label: `Aim ${first.name}`,
        card,
        quiet: true,
        intent: { kind: 'aim', offerings },
        run: (turn) => turn.next(aim({ warrior: first.user.id, card, moment })),
      },
    ]
  })
}
