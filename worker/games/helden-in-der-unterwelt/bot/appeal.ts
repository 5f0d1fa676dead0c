import { lessonTest } from '../actions/encounters.ts'
import { testsAgainst, testsToLose } from '../actions/fights.ts'
import { canBuy } from '../actions/places.ts'
import { canReceive } from '../actions/rewards.ts'
import { canAccept, taskOf } from '../actions/tasks.ts'
import { clockRuns, LAST_CUBE } from '../damned/board.ts'
import { worthyWeapon } from '../damned/finale.ts'
import { type Encounter, type Foe, MARKERS, type MarkerId } from '../data/markers.ts'
import { SKILLS, type Skill } from '../data/skills.ts'
import { TILES, type TileId } from '../data/tiles.ts'
import { canSpareLife, taintedSkills } from '../hero/sheet.ts'
import { foeOn, isFaceDown, laidTile, markerKnownTo } from '../map/layout.ts'
import { chanceOf, peacefulTest, type Test } from '../rolls/tests.ts'
import { rulesOf } from '../scenarios/index.ts'
import type { Tile } from '../state.ts'
import { lateness, type Mind, nerveOf } from './mind.ts'
import {
  cleansingWorth,
  cubeCost,
  cubeWorth,
  doomCost,
  GOLD,
  healingWorth,
  lifeCost,
  penaltyWorth,
  raiseWorth,
  reliefWorth,
  rewardWorth,
  TREASURE,
  takingWorth,
} from './worth.ts'

/** The share of markers that add a cube when they are revealed. */
const GRAY_SHARE = 0.38

function taskWorth(mind: Mind, task: MarkerId): number {
  return rewardWorth(mind, taskOf(task).reward, 'melee')
}

/** A step towards the Damned One's arrival: welcome when the hero is ready, or time is short. */
function summoningWorth(mind: Mind): number {
  const { state, dark, prospect } = mind
  if (dark || state.arrivedIn !== null) return 0
  if (!rulesOf(state).growsEachRound) return 4 + 30 * prospect
  return 25 * (prospect - 0.35) + (prospect > 0 ? 30 * lateness(mind) : 0)
}

export function fightWorth(mind: Mind, foe: Foe, test: Test): number {
  let prize = rewardWorth(mind, foe.reward, test.skill, test.black)
  if (foe.kind === 'fugitive') prize += mind.dark ? 0 : 3 + reliefWorth(mind) / 2
  if (foe.kind === 'avatar') prize += summoningWorth(mind)
  const chance = chanceOf(test)
  const spent = test.counsel ? 1 : 0
  return chance * (prize + 0.5) + (1 - chance) * penaltyWorth(mind, foe.penalty, test.skill) - spent
}

function foeWorth(mind: Mind, foe: Foe): number {
  const tests = testsAgainst(foe, mind.hero)
  if (mind.dark) tests.push(...testsToLose(foe, mind.hero))
  return Math.max(...tests.map((test) => fightWorth(mind, foe, test)))
}

export function encounterWorth(mind: Mind, encounter: Encounter, test: Test): number {
  const chance = chanceOf(test)
  switch (encounter.kind) {
    case 'well':
      return (1 - chance) * raiseWorth(mind, test.skill) - GOLD * encounter.price
    case 'demon':
      return (1 - chance) * raiseWorth(mind, test.skill) - lifeCost(mind)
    case 'hypnos':
      return (rulesOf(mind.state).hypnosTests ? chance : 1) * cleansingWorth(mind, test.skill)
    case 'giver':
      return chance * takingWorth(mind, encounter.gift)
    case 'hermes':
      return 0
  }
}

function encounterTests({ state, hero }: Mind, encounter: Encounter): Test[] {
  const lessons = (): Test[] => SKILLS.map((skill) => lessonTest(hero, encounter, skill))
  switch (encounter.kind) {
    case 'well':
      return hero.gold >= encounter.price ? lessons() : []
    case 'demon':
      return canSpareLife(state, hero) ? lessons() : []
    case 'hypnos':
      return taintedSkills(hero).map((skill) => peacefulTest(hero, skill, 0))
    case 'giver':
      if (!canReceive(state, hero, encounter.gift)) return []
      return [peacefulTest(hero, encounter.skill, encounter.modifier)]
    case 'hermes':
      return []
  }
}

export function forgettingWorth(mind: Mind, give: Skill, cleanse: Skill | null): number {
  return (cleanse ? cleansingWorth(mind, cleanse) : reliefWorth(mind)) - cubeCost(mind, give)
}

export function serviceWorth(mind: Mind, tile: TileId): number {
  const { hero } = mind
  const { service } = TILES[tile]
  if (service?.kind === 'forget') {
    const gains = [null, ...taintedSkills(hero)]
    let best = 0
    for (const give of SKILLS) {
      if (hero.skills[give].coloured === 0) continue
      for (const cleanse of gains) best = Math.max(best, forgettingWorth(mind, give, cleanse))
    }
    return best
  }
  if (!service || !canBuy(hero, service) || service.kind === 'ferry') return 0
  const price = GOLD * service.price
  if (service.kind === 'train') return cubeWorth(mind, service.skill) - price
  return (service.kind === 'heal' ? healingWorth(mind, service.life) : TREASURE) - price
}

export function discoveryWorth(mind: Mind): number {
  const { state, hero } = mind
  const chaosMissing = rulesOf(state).summoned(state) && state.arrivedIn === null
  const need = !worthyWeapon(hero) || chaosMissing ? 1 : 0
  const wonder = mind.dark ? 1.5 : 3.5 + need
  const peril = GRAY_SHARE * doomCost(mind) + (hero.life === 1 ? 0.15 * lifeCost(mind) : 0)
  // Waiting wins nothing, so with nothing better to do he explores, unless it helps a darker rival.
  const handsOverGame =
    state.heroes.length > 1 && mind.darkLead <= 0 && state.doom === LAST_CUBE - 1
  return handsOverGame ? wonder - peril : Math.max(0.2, wonder - peril)
}

function pickUpWorth(mind: Mind, task: MarkerId): number {
  if (!canAccept(mind.hero, task)) return 0
  return taskWorth(mind, task) * (laidTile(mind.state, taskOf(task).destination) ? 0.6 : 0.25)
}

/** What meeting the tile's marker is worth, as far as the hero knows it. */
export function markerWorth(mind: Mind, tile: Tile): number {
  const { state, hero } = mind
  if (!tile.marker) return 0
  const known = markerKnownTo(tile, [hero.seat])
  if (!known) return discoveryWorth(mind)
  const { foe, encounter, edge } = MARKERS[known]
  if (encounter) {
    const tests = encounterTests(mind, encounter)
    return Math.max(0, ...tests.map((test) => encounterWorth(mind, encounter, test)))
  }
  if (!foe) return pickUpWorth(mind, known)
  if (isFaceDown(tile)) return foeWorth(mind, foe) - (edge === 'red' ? 0 : doomCost(mind))
  return foeOn(state, tile, hero) ? foeWorth(mind, foe) : 0
}

export function challengeWorth(mind: Mind): number {
  const { state, prospect } = mind
  if (state.arrivedIn === null || prospect === 0 || prospect < nerveOf(mind)) return -1
  return clockRuns(state) ? 60 + 200 * prospect : 100 * prospect
}

/** What the hero could do on a tile, apart from its marker. */
export function groundWorth(mind: Mind, { id }: Tile): number {
  const { state, hero } = mind
  let worth = Math.max(0, serviceWorth(mind, id))
  if (id === 'chaos') worth += Math.max(0, challengeWorth(mind))
  for (const task of hero.tasks) {
    if (taskOf(task).destination === id) worth += Math.max(0, taskWorth(mind, task))
  }
  for (const god of state.godsAtHome) {
    const { destination, reward } = taskOf(god)
    if (destination === id) worth += rewardWorth(mind, { gift: reward.gift }, 'melee')
  }
  for (const task of state.droppedTasks) {
    if (task.at === id) worth += Math.max(0, pickUpWorth(mind, task.id))
  }
  for (const item of state.droppedItems) {
    if (item.at === id) worth += Math.max(0, takingWorth(mind, item.id))
  }
  return worth
}
