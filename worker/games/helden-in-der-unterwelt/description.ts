import type { Goal } from '../../engine/game.ts'
import { listed } from '../../engine/phrases.ts'
import type { Viewer } from '../../engine/state.ts'
import { taskOf } from './actions/tasks.ts'
import { LAST_CUBE, lastOrdinaryRound } from './damned/board.ts'
import { ITEMS } from './data/items.ts'
import { MARKERS } from './data/markers.ts'
import { SKILLS, type Skill } from './data/skills.ts'
import { TILES } from './data/tiles.ts'
import { diceIn, nameOf, sheetOf } from './hero/sheet.ts'
import { isFaceDown, markerKnownTo } from './map/layout.ts'
import { omensOf } from './picture.ts'
import { rulesOf } from './scenarios/index.ts'
import type { Hero, Underworld } from './state.ts'

export function goal(state: Underworld): Goal {
  return {
    text: rulesOf(state).goal,
    progress: [
      `Damned One: ${state.doom} of ${LAST_CUBE} cubes`,
      omensOf(state),
      `Overtime: round ${lastOrdinaryRound(state) + 1}`,
    ],
  }
}

function skillLine(hero: Hero, skill: Skill): string {
  const { number, black } = hero.skills[skill]
  return `${skill} ${number} (${diceIn(hero, skill)} dice${black > 0 ? `, ${black} black` : ''})`
}

function heroLine(hero: Hero): string {
  const carried = [
    ...hero.items.map((item) => ITEMS[item].name),
    ...hero.tasks.map(
      (task) => `${MARKERS[task].name} for ${TILES[taskOf(task).destination].name}`,
    ),
  ]
  return (
    `${nameOf(hero)}, ${hero.held > 0 ? 'trapped ' : ''}at ${TILES[hero.at].name}: ` +
    `${hero.life} of ${sheetOf(hero).life} life, ${hero.gold} gold; ` +
    `${SKILLS.map((skill) => skillLine(hero, skill)).join(', ')}.` +
    (carried.length > 0 ? ` Carries ${listed(carried)}.` : '')
  )
}

export function describe(state: Underworld, viewer: Viewer): string[] {
  const markers = state.tiles.flatMap((tile) => {
    const marker = markerKnownTo(tile, viewer)
    if (!marker) return []
    const seen = isFaceDown(tile) ? ' (in the Mirror)' : ''
    return `${MARKERS[marker].name} at ${TILES[tile.id].name}${seen}`
  })
  return [
    ...state.heroes.map(heroLine),
    ...(markers.length > 0 ? [`Known markers: ${markers.join('; ')}.`] : []),
    `Tiles left to lay: ${state.tilePile.length}.`,
  ]
}
