import type { LookAhead, Rated } from '../../../engine/game.ts'
import type { Frame, Seat } from '../../../engine/state.ts'
import { isCavingIn } from '../dungeon/sections.ts'
import type { Intent } from '../kit.ts'
import type { Offering } from '../magic/ability.ts'
import type { Quest } from '../state.ts'
import { actorOf, hasActed } from '../warriors/activation.ts'
import { chanceOfLead, leadOf } from './judge.ts'
import { isFighting } from './threats.ts'

type Option = Rated<Quest, Intent>
type Plan = LookAhead<Quest>

const MOST_SQUARES = 10
const MOST_USES = 4
/** For spells and items that roll dice. */
const WORLDS = 4
/** A gain in the judge's lead that is too small to believe. */
const DOUBT = 1.5

/** The judge does not see what these do, so the instinct has the last word on them. */
const UNJUDGED: Offering['card'][] = [
  'amulet-of-power',
  'life-force',
  'lucky-talisman',
  'magic-potion',
  'time-freezing-ring',
]

/** He stays where he is, and keeps his spells and items. */
function isStand(option: Option): boolean {
  const kind = option.choice.intent?.kind
  return kind === 'attack' || kind === 'shoot' || kind === 'end'
}

function isMove({ choice }: Option): boolean {
  return choice.intent?.kind === 'move'
}

function isJudgedUse({ choice: { intent } }: Option): boolean {
  return intent?.kind === 'use' && !UNJUDGED.includes(intent.offering.card)
}

/** The use of each card that the instinct likes best. */
function usesAmong(rated: readonly Option[]): Option[] {
  const uses = rated.filter(isJudgedUse)
  return uses
    .filter((use) => uses.find(({ choice }) => choice.card === use.choice.card) === use)
    .slice(0, MOST_USES)
}

function rollsDice({ choice: { intent } }: Option): boolean {
  const role = intent?.kind === 'use' && intent.offering.ability.role
  return role === 'attack' || role === 'heal'
}

function idsOf(options: readonly Option[], quick: Option): string[] {
  return options.filter((option) => option !== quick).map(({ choice }) => choice.id)
}

/** Who gets out depends on who blocks whom, so it is played until the roof is down. */
function underFallingRoof(rated: readonly Option[], quick: Option): Plan | null {
  const options = [...rated.filter(isMove).slice(0, 4), ...rated.filter(isStand).slice(0, 1)]
  if (!options.includes(quick)) return null
  return {
    rivals: idsOf(options, quick),
    worlds: 4,
    ripe: (after) => !isCavingIn(after),
    margin: 0.03,
  }
}

/**
 * Tries squares, spells and items one move deep, against a forecast of the rest of the turn.
 * Rolling the turn out instead would bury the differences under the dice.
 */
function beforeBlows(state: Quest, rated: readonly Option[], quick: Option): Plan | null {
  // Spells and items get their turn once he has moved, or at once if the instinct wants one.
  const squares = isJudgedUse(quick) ? [] : rated.filter(isMove).slice(0, MOST_SQUARES)
  const uses = isMove(quick) ? [] : usesAmong(rated)
  const instead = rated.find((option) => isStand(option) || (isJudgedUse(quick) && isMove(option)))
  const rivals = idsOf([...squares, ...uses, ...(instead ? [instead] : [])], quick)
  if (rivals.length === 0) return null

  const before = leadOf(state)
  const isYetToAct = ({ round, acting }: Quest): boolean =>
    round === state.round && acting?.warrior === actorOf(state).id && !hasActed(acting)
  return {
    rivals,
    worlds: uses.some(rollsDice) ? WORLDS : 1,
    ripe: (after) => after.stack.at(-1)?.step !== 'choose-frozen',
    // An attack is already in the forecast at its mean, which says more than one roll of it.
    judge: (after) => chanceOfLead(isYetToAct(after) ? leadOf(after) - before : 0),
    margin: chanceOfLead(DOUBT) - chanceOfLead(0),
  }
}

/** Marches are left to the instinct: games are won and lost in fights. */
export function lookAhead(
  state: Quest,
  _: Seat,
  rated: readonly Option[],
  frame: Frame,
): Plan | null {
  const { acting } = state
  const [quick] = rated
  if (frame.step !== 'activation' || !acting || !quick) return null
  if (isCavingIn(state)) return underFallingRoof(rated, quick)
  if (!isFighting(state, actorOf(state))) return null
  const isJudged = isStand(quick) || isMove(quick) || isJudgedUse(quick)
  return isJudged && !hasActed(acting) ? beforeBlows(state, rated, quick) : null
}
