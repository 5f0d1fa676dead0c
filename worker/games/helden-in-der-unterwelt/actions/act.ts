import { challenges } from '../damned/finale.ts'
import { MARKERS } from '../data/markers.ts'
import { TILES } from '../data/tiles.ts'
import { remedies } from '../hero/life.ts'
import { activeHero, activeSeat, nameOf } from '../hero/sheet.ts'
import { decision, type Option } from '../kit.ts'
import { faceUpMarker, mustFight, tileOf } from '../map/layout.ts'
import { type Hero, STAGE, type Underworld } from '../state.ts'
import { endTurn, handsOver } from '../turns.ts'
import { duels } from './duels.ts'
import { encounters } from './encounters.ts'
import { fights } from './fights.ts'
import { services } from './places.ts'
import { acceptances, deliveries } from './tasks.ts'
import { owesTreasureStep, treasureOptions } from './treasures.ts'

interface Action {
  stage: number
  options(state: Underworld, hero: Hero): Option[]
  /** It can be taken several times in a turn. */
  repeats?: true
  /** The hero may not go past it. */
  binding?(state: Underworld, hero: Hero): boolean
}

function isCornered(state: Underworld, hero: Hero): boolean {
  return mustFight(state, tileOf(state, hero.at), hero)
}

function combats(state: Underworld, hero: Hero): Option[] {
  if (isCornered(state, hero)) return fights(state, hero)
  return [...challenges(state, hero), ...fights(state, hero), ...duels(state, hero)]
}

const ACTIONS: readonly Action[] = [
  { stage: STAGE.combat, options: combats, binding: isCornered },
  { stage: STAGE.place, options: services },
  { stage: STAGE.encounter, options: encounters },
  { stage: STAGE.accept, options: acceptances },
  {
    stage: STAGE.deliver,
    options: deliveries,
    repeats: true,
    binding: (state, hero) => deliveries(state, hero).length > 0,
  },
  {
    stage: STAGE.treasure,
    options: treasureOptions,
    repeats: true,
    binding: owesTreasureStep,
  },
]

/** Taking an action gives up all the earlier ones. */
function inOrder({ stage, repeats }: Action, option: Option): Option {
  return {
    ...option,
    run(turn) {
      turn.state.stage = repeats ? stage : stage + 1
      option.run(turn)
      turn.next(act())
    },
  }
}

function ending(state: Underworld): Option {
  return {
    id: 'end',
    label: 'End the turn',
    pass: true,
    final: handsOver(state),
    run: (turn) => turn.next(endTurn()),
  }
}

export const act = decision('act', {
  seat: activeSeat,
  ask(state) {
    const hero = activeHero(state)
    const marker = faceUpMarker(tileOf(state, hero.at))
    if (state.stage === STAGE.over) return `${nameOf(hero)} can do no more this turn.`
    if (marker && state.stage === STAGE.combat && isCornered(state, hero)) {
      return `${nameOf(hero)} must face ${MARKERS[marker].name}.`
    }
    if (state.treasuresOwed > 0) return `${nameOf(hero)} has a treasure to draw.`
    return `What does ${nameOf(hero)} do at ${TILES[hero.at].name}?`
  },
  deliberate: true,
  topic: 'actions',
  lesson:
    'On your tile you fight first, then may use the place, meet a green marker, take a task and ' +
    'collect treasure. A roll passes when two of your dice add up to your target or less.',
  choices(state): Option[] {
    const hero = activeHero(state)
    if (state.stage === STAGE.over) return [ending(state)]
    const options: Option[] = []
    for (const action of ACTIONS) {
      if (action.stage < state.stage) continue
      options.push(...action.options(state, hero).map((option) => inOrder(action, option)))
      if (action.binding?.(state, hero)) return [...options, ...remedies(hero, act())]
    }
    return [...options, ...remedies(hero, act()), ending(state)]
  },
})
