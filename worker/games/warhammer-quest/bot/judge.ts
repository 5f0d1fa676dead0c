import { chanceOfLogOdds } from '../../../engine/odds.ts'
import { sum } from '../../../engine/piles.ts'
import { pilesOf } from '../dungeon/deck.ts'
import { planOf } from '../dungeon/floor-plan.ts'
import { objectiveOf, sectionAt } from '../dungeon/sections.ts'
import { sectionOf } from '../dungeon/squares.ts'
import { magicFails } from '../dungeon/stair.ts'
import { ITEMS } from '../magic/items.ts'
import { SPELLS, type SpellId } from '../magic/spells.ts'
import { powerAtHand } from '../magic/using.ts'
import type { Quest, Warrior } from '../state.ts'
import { actorOf } from '../warriors/activation.ts'
import { holds, inDungeon, onBoard } from '../warriors/party.ts'
import type { WarriorId } from '../warriors/profiles.ts'
import { type Outlook, outlooksOf } from './forecast.ts'
import { Onslaught } from './onslaught.ts'
import { doorsToHold, hazardAt } from './stance.ts'
import { curesOf, healingSpellOf, worthInHand, worthOfToken } from './stock.ts'
import { menaceOf, WEB_WOUNDS } from './threats.ts'

/**
 * The worths of lives, spells and the road are rounded from a logistic regression of the result on
 * the position at each turn of some 2,400 simulated games. They are in the units of `MENACE`, and this
 * many of those are one unit of log-odds.
 */
const LOG_ODDS = 43
const LIFE: Record<WarriorId, number> = { barbarian: 50, elf: 32, wizard: 18, dwarf: 44 }
const HEALER: Partial<Record<SpellId, number>> = {
  'healing-hands': 38,
  'heal-wounds': 30,
  lifebringer: 17,
  resurrection: 14,
}
const A_CARD_AHEAD = 4.3
const ROOM_UNFOUND = 27
const GUARDS_UNMET = 35
const EVEN_CHANCES = 155

/** Times the square root of a warrior's Wounds. */
const VIGOUR = 3.5
/** One who may die in this turn is likely to be in danger in the next too. */
const CAUTION = 1.6
/** A kill also shortens the fight. */
const HASTE = 1.4
const A_RESCUE = 3
const A_TREASURE = 4
const DEAD_END_EVENTS = 4
const A_STEP = 0.8

function lifeOf(state: Quest, { id }: Warrior): number {
  if (id === 'wizard') return LIFE.wizard + sum(state.spells.map((spell) => HEALER[spell] ?? 0))
  const isVital = id === 'dwarf' && state.adventure === 'return-the-dragons-eye'
  return isVital ? 3 * LIFE.dwarf : LIFE[id]
}

function othersDown(party: Outlook[], patient: Outlook): number {
  return Math.min(1, sum(party.map((other) => (other === patient ? 0 : other.down))))
}

function chanceOfSpell(state: Quest, party: Outlook[], patient: Outlook): number {
  const wizard = party.find(({ warrior }) => warrior.id === 'wizard')
  if (!wizard || wizard === patient || wizard.warrior.inPit) return 0
  const canCast = (1 - wizard.down) * (1 - wizard.webbed)
  // A later turn's Power may raise him.
  if (state.spells.includes('resurrection')) return (powerAtHand(state) >= 6 ? 0.8 : 0.4) * canCast
  const spell = healingSpellOf(state)
  if (!spell || magicFails(state) || powerAtHand(state) < SPELLS[spell].cost) return 0
  return spell === 'heal-wounds' ? canCast * (1 - othersDown(party, patient) / 2) : canCast
}

function chanceOfCure(party: Outlook[], patient: Outlook): number {
  const section = sectionOf(patient.warrior.at)
  const own = curesOf(patient.warrior)
  let unattended = 1
  let cures = own
  for (const helper of party) {
    if (helper === patient || sectionOf(helper.warrior.at) !== section) continue
    const held = curesOf(helper.warrior)
    cures += held
    if (own + held > 0) unattended *= 1 - (1 - helper.down) * (1 - helper.webbed)
  }
  return (1 - unattended) * (cures > 1 ? 1 : 1 - othersDown(party, patient) / 2)
}

/** The chance that he is down when the monsters have acted, and nobody can get him up. */
function chanceOfDeath(state: Quest, party: Outlook[], patient: Outlook): number {
  const { warrior, down } = patient
  if (down === 0) return 0
  const isShielded = holds(warrior, 'dragon-shield') || holds(warrior, 'shield-of-deliverance')
  const unaided = (1 - chanceOfSpell(state, party, patient)) * (1 - chanceOfCure(party, patient))
  return down * unaided * (isShielded && warrior.wounds > 0 ? 0.4 : 1)
}

function healthOf(state: Quest, party: Outlook[], outlook: Outlook): number {
  const vigour = VIGOUR * sum(outlook.left.map((chance, wounds) => chance * Math.sqrt(wounds)))
  const death = chanceOfDeath(state, party, outlook)
  const rescue = (outlook.down - death) * A_RESCUE
  return (
    vigour - CAUTION * death * lifeOf(state, outlook.warrior) - rescue - outlook.webbed * WEB_WOUNDS
  )
}

/** What the Power that is left will heal as the turn ends. */
function worthOfPower(state: Quest, party: Outlook[]): number {
  const spell = healingSpellOf(state)
  if (!spell || magicFails(state) || !party.some(({ warrior }) => warrior.id === 'wizard')) return 0
  const casts = Math.floor(state.power / SPELLS[spell].cost)
  const amount = spell === 'healing-hands' ? casts : 3.5 * casts
  const gains = party.map(({ warrior, left }) => {
    const gain = (wounds: number): number =>
      Math.sqrt(Math.min(warrior.fullWounds, wounds + amount)) - Math.sqrt(wounds)
    return VIGOUR * sum(left.map((chance, wounds) => chance * gain(wounds)))
  })
  const patients = spell === 'healing-hands' ? 4 : spell === 'lifebringer' ? 2 : 1
  return sum(gains.sort((a, b) => b - a).slice(0, patients))
}

function worthOfStock(state: Quest): number {
  let worth = (state.tokens * worthOfToken(state)) / 2 + state.spoils * A_TREASURE
  for (const { items } of inDungeon(state)) {
    for (const { card, uses } of items) if (ITEMS[card].ability) worth += uses * worthInHand(card)
  }
  return state.guardsMet ? 0.7 * worth : 1.5 * worth
}

/** What the acting warrior's square means beyond this turn's blows. */
function worthOfFooting(state: Quest): number {
  if (!state.acting) return 0
  const actor = actorOf(state)
  const plan = planOf(state)
  const steps = Math.min(30, ...state.monsters.map(({ at }) => plan.distance(at, actor.at)))
  const approach = state.monsters.length > 0 ? steps * (actor.id === 'wizard' ? 0.4 : 1) : 0
  const door = doorsToHold(state, actor).includes(actor.at) ? 0.7 : 0
  return door - A_STEP * approach - hazardAt(state, actor, actor.at) / 2
}

function roadAhead(state: Quest): number {
  const suspects = pilesOf(state).filter((pile) => pile.suspects > 0)
  const cards = sum(suspects.map(({ cards, suspects: bottom }) => cards.length - bottom / 2))
  const atDeadEnd = onBoard(state).some(
    ({ at }) => sectionAt(state, sectionOf(at)).card === 'dead-end',
  )
  return (
    (objectiveOf(state) === null ? ROOM_UNFOUND + A_CARD_AHEAD * cards : 0) +
    (state.guardsMet ? 0 : GUARDS_UNMET) +
    (atDeadEnd ? DEAD_END_EVENTS : 0)
  )
}

/** How far the party is ahead of even chances, with this turn's fighting taken at its mean. */
export function leadOf(state: Quest): number {
  const onslaught = new Onslaught(state)
  const party = outlooksOf(state, onslaught)
  const lives = sum(inDungeon(state).map((warrior) => lifeOf(state, warrior)))
  const health = sum(party.map((outlook) => healthOf(state, party, outlook)))
  const means = worthOfPower(state, party) + worthOfStock(state) + worthOfFooting(state)
  const trials = HASTE * (menaceOf(state.monsters) - onslaught.worth) + roadAhead(state)
  return lives + health + means - trials - EVEN_CHANCES
}

export function chanceOfLead(lead: number): number {
  return chanceOfLogOdds(lead / LOG_ODDS)
}

export function judge(state: Quest): number {
  return chanceOfLead(leadOf(state))
}
