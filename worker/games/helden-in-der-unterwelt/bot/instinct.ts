import type { Instinct } from '../../../engine/game.ts'
import { unexploredSides } from '../../../engine/geometry/tiles.ts'
import { present } from '../../../engine/state.ts'
import { HEROES } from '../data/heroes.ts'
import { ITEMS, type ItemId } from '../data/items.ts'
import { MARKERS } from '../data/markers.ts'
import { idsOf } from '../data/names.ts'
import { mustTake } from '../hero/carrying.ts'
import { heroAt, heroOf, specialWeaponOf, totalLife, woundsOf } from '../hero/sheet.ts'
import type { Intent } from '../kit.ts'
import { faceUpMarker, tileOf } from '../map/layout.ts'
import { move } from '../map/moving.ts'
import { fightAgain } from '../rolls/roll.ts'
import { chanceOf } from '../rolls/tests.ts'
import { type Hero, STAGE, type Underworld } from '../state.ts'
import {
  challengeWorth,
  encounterWorth,
  fightWorth,
  forgettingWorth,
  serviceWorth,
} from './appeal.ts'
import { judge } from './judge.ts'
import { lookAhead } from './look-ahead.ts'
import { type Mind, mindOf } from './mind.ts'
import { rateEntry, rateTravel } from './travel.ts'
import { cleansingWorth, cubeCost, cubeWorth, GOLD, itemWorth, takingWorth } from './worth.ts'

const NEVER = -1000

/** An action worth taking goes before all later ones, which would forfeit it. */
function inTurn(stage: number, worth: number): number {
  return worth > 0 ? 100 * (STAGE.over - stage) + worth : worth
}

function rateRemedy({ state, hero }: Mind, item: ItemId): number {
  const { heals } = ITEMS[item]
  const inFull = heals !== 'all' && woundsOf(hero) >= (heals ?? 0)
  return inFull || hero.life <= (state.finale ? 1 : 2) ? -NEVER : NEVER
}

function rateDuel(mind: Mind, rival: Hero, chance: number): number {
  const weapon = specialWeaponOf(rival)
  const own = specialWeaponOf(mind.hero)
  const prize = weapon ? 4 + Math.max(0, takingWorth(mind, weapon)) : 1
  return chance * prize - (1 - chance) * (own ? itemWorth(mind, own) : 2)
}

function rateTaking(mind: Mind, item: ItemId): number {
  const worth = takingWorth(mind, item)
  if (mind.state.found) return worth
  if (mind.state.specialsOnBoard.includes(item)) return inTurn(STAGE.encounter, worth || -1)
  if (worth > 0) return inTurn(STAGE.treasure, worth)
  return mustTake(mind.hero, item) ? 0 : NEVER
}

function rateTest(mind: Mind, intent: Extract<Intent, { test: unknown }>): number {
  if (intent.kind === 'strike') return 1 + chanceOf(intent.test)
  const marker = faceUpMarker(tileOf(mind.state, mind.hero.at))
  const { foe, encounter } = MARKERS[present(marker, 'marker')]
  if (foe) return inTurn(STAGE.combat, fightWorth(mind, foe, intent.test))
  return inTurn(STAGE.encounter, encounterWorth(mind, present(encounter, 'encounter'), intent.test))
}

/** Ending the turn, yielding and refusing have no intent, and rate 0. */
function rateIntent(mind: Mind, intent: Intent | undefined): number {
  const { state, hero } = mind
  switch (intent?.kind) {
    case 'fight':
    case 'encounter':
    case 'strike':
      return rateTest(mind, intent)
    case 'challenge':
      return inTurn(STAGE.combat, challengeWorth(mind))
    case 'duel':
      return inTurn(STAGE.combat, rateDuel(mind, heroOf(state, intent.rival), intent.chance))
    case 'service':
      return inTurn(STAGE.place, serviceWorth(mind, hero.at) || -1)
    case 'forget':
      return inTurn(STAGE.place, forgettingWorth(mind, intent.give, intent.cleanse))
    case 'cleanse':
      return inTurn(STAGE.encounter, cleansingWorth(mind, intent.skill))
    case 'teleport':
      return woundsOf(hero) > 2 && state.arrivedIn === null ? 0.1 : -1
    case 'accept':
      return inTurn(STAGE.accept, 1)
    case 'deliver':
      return inTurn(STAGE.deliver, 1)
    case 'draw':
      return intent.wide === hero.gold >= 3 ? 52 : 51
    case 'take':
      return rateTaking(mind, intent.item)
    case 'sell':
      return GOLD
    case 'keep':
      return ITEMS[intent.item].gold || state.offer.length === 0
        ? itemWorth(mind, intent.item)
        : takingWorth(mind, intent.item)
    case 'drop':
      return itemWorth(mind, intent.item) < -2 ? 1 : NEVER
    case 'heal':
      return rateRemedy(mind, intent.item)
    case 'gain-cube':
      return cubeWorth(mind, intent.skill, intent.black) - hero.skills[intent.skill].number / 100
    case 'lose-cube':
      return intent.black ? cleansingWorth(mind, intent.skill) : -cubeCost(mind, intent.skill)
    case 'lay': {
      const tile = present(state.tiles.at(-1), 'new tile')
      return unexploredSides(state.tiles, { ...tile, openings: intent.openings }).length
    }
    default:
      return 0
  }
}

export const instinct: Instinct<Underworld, Intent> = {
  rate(state, seat, choices, frame) {
    const hero = heroAt(state, seat)
    if (!hero) {
      // A bot sees a redealt pile, so the pile serves as a die and every hero gets played.
      const favourite = idsOf(HEROES)[state.markerPile.indexOf('well') % idsOf(HEROES).length]
      return choices.map(({ intent }) =>
        Number(intent?.kind === 'pick' && intent.hero === favourite),
      )
    }
    const mind = mindOf(state, hero)
    const lost = fightAgain.dataOf(frame)
    if (lost) {
      const worthIt = state.finale ? true : !mind.dark && totalLife(state, hero) > 2
      const again = worthIt && chanceOf(lost.test) >= 0.4 ? 1 : -1
      return choices.map(({ intent }) => (intent ? again : 0))
    }
    const moving = move.dataOf(frame)
    const travel = moving && !moving.via ? rateTravel(mind, choices) : []
    return choices.map(({ intent }, index) => {
      if (moving?.via && intent?.kind === 'go') return rateEntry(mind, intent.to, moving.via)
      return travel[index] ?? rateIntent(mind, intent)
    })
  },
  judge,
  lookAhead,
}
