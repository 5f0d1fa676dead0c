import { distinct, sum } from '../../../engine/piles.ts'
import { actsAs, tileOf } from '../board/map.ts'
import { isCarrier } from '../board/tokens.ts'
import { DICE_OF_DESTINY } from '../data/squares.ts'
import { rulesOf } from '../scenario.ts'
import type { GameState, Warrior } from '../state.ts'
import { headcount, humans, humansGone, isHuman, isTrog, warriorsOf } from '../warriors/roster.ts'
import { breedsTrogs, exposureOf } from './exposure.ts'
import { Outlook } from './outlook.ts'

/** Beyond this many steps, one more makes no difference that can be foreseen. */
const HORIZON = 7

function total(warriors: readonly Warrior[], measure: (warrior: Warrior) => number): number {
  return sum(warriors.map(measure))
}

function partySigns(outlook: Outlook) {
  const { state } = outlook
  const party = humans(state)
  const foesAt = (human: Warrior): number => headcount(state, human.tile, 'demon')
  return {
    alive: party.length / 4,
    escaped: humansGone(state, 'escaped').length / 2,
    health: total(party, ({ health }) => health) / 12,
    nearDeath: total(party, ({ health }) => 1 / health) / 2,
    keyLives: total(party, (human) => outlook.worthOf(human) - 1),
    keyHealth: total(party, (human) => (outlook.worthOf(human) - 1) * human.health) / 4,
    kit: total(party, ({ kit }) => kit.length) / 4,
    advantages: state.advantages.hand.length / 4,
    scattered: distinct(party.map(({ tile }) => tile)).length / 2,
    engaged: total(party, (human) => Number(foesAt(human) > 0)) / 2,
    pinned:
      total(party, (human) => Number(foesAt(human) > headcount(state, human.tile, 'human'))) / 2,
    wading: total(party, (human) => Number(actsAs(state, tileOf(state, human), 'flooded'))) / 2,
  }
}

function journeySigns(outlook: Outlook) {
  const { state } = outlook
  const progress = rulesOf(state).guide.progress(state)
  const party = humans(state)
  const stepsOf = (human: Warrior): number =>
    Math.min(HORIZON, outlook.stepsToGo(human, human.tile))
  const steps = party.map(stepsOf).sort((a, b) => a - b)
  return {
    progress: 2 * progress,
    lateProgress: 2 * progress ** 2,
    round: Math.min(state.round, 20) / 5,
    firstToGo: (steps[0] ?? 0) / 3,
    secondToGo: (steps[1] ?? steps[0] ?? 0) / 3,
    allToGo: sum(steps) / 8,
    keyToGo: total(party, (human) => (outlook.worthOf(human) - 1) * stepsOf(human)) / 3,
    lateToGo: (progress * sum(steps)) / Math.max(1, steps.length) / 2,
    lateHealth: (progress * total(party, ({ health }) => health)) / 8,
    nearGoal: total(party, (human) => 1 / (1 + stepsOf(human))),
  }
}

function cargoSigns(outlook: Outlook) {
  const { state } = outlook
  const carriers = state.warriors.filter((warrior) => isCarrier(state, warrior))
  const bearers = carriers.filter(isHuman)
  return {
    carried: bearers.length / 2,
    stolen: (carriers.length - bearers.length) / 2,
    bearerHealth: total(bearers, ({ health }) => health) / 6,
    bearerToGo:
      total(bearers, (human) => Math.min(HORIZON, outlook.stepsToGo(human, human.tile))) / 4,
    bearerBeset: total(bearers, ({ tile }) => headcount(state, tile, 'demon')) / 3,
  }
}

function hordeSigns(outlook: Outlook) {
  const { state } = outlook
  const foes = warriorsOf(state, 'demon')
  const trogs = foes.filter(isTrog)
  const others = foes.filter((foe) => !isTrog(foe))
  const away = ({ tile }: Warrior): number => outlook.stepsToHumans(tile)
  const sitesAt = (steps: number): number =>
    Number(
      state.tiles.some((at) => outlook.stepsToHumans(at.id) === steps && breedsTrogs(state, at)),
    )
  const { standing, recruited } = exposureOf(state)
  const coming = state.effects.includes('oil')
    ? DICE_OF_DESTINY - 1
    : DICE_OF_DESTINY + state.extraDice
  return {
    trogsEngaged: total(trogs, (trog) => Number(away(trog) === 0)) / 4,
    trogsNext: total(trogs, (trog) => Number(away(trog) === 1)) / 4,
    trogsFar: total(trogs, (trog) => (away(trog) > 1 ? 2 / away(trog) : 0)) / 4,
    foesAhead: total(foes, ({ tile }) => Number(outlook.isAhead(tile))) / 4,
    monsters: others.length / 2,
    monsterHealth: total(others, (foe) => foe.health / (1 + away(foe) / 2)) / 6,
    quarryHealth: total(foes, (foe) => (outlook.worthOf(foe) - 1) * foe.health) / 8,
    errands:
      total(foes, (foe) =>
        outlook.planOf(foe).hunts ? 0 : 1 / (1 + outlook.stepsToGo(foe, foe.tile)),
      ) / 2,
    sitesNext: sitesAt(1) / 2,
    sitesNear: sitesAt(2) / 2,
    standingHits: standing / 2,
    recruitedHits: recruited / 2,
    threat: Math.min(state.threat, 6) / 6,
    hoard: Math.max(0, state.threat - 6) / 6,
    destinyDice: ((state.destinyDice.length || coming) - DICE_OF_DESTINY) / 2,
    events: state.events.hand.length / 4,
  }
}

function scenarioSigns(state: GameState) {
  const [first = 0, second = 0, third = 0, fourth = 0] = rulesOf(state).guide.signs?.(state) ?? []
  return { first, second, third, fourth }
}

/** What tells who is winning, each scaled to vary by about 1. */
export function signsOf(state: GameState): Record<string, number> {
  const outlook = new Outlook(state)
  return {
    bias: 1,
    ...partySigns(outlook),
    ...journeySigns(outlook),
    ...cargoSigns(outlook),
    ...hordeSigns(outlook),
    ...scenarioSigns(state),
  }
}
