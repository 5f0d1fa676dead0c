import { capitalised } from '../../../engine/phrases.ts'
import { summon } from '../damned/arrival.ts'
import { addDoom } from '../damned/board.ts'
import { MARKERS } from '../data/markers.ts'
import { activeHero, nameOf } from '../hero/sheet.ts'
import { step } from '../kit.ts'
import { tileOf } from '../map/layout.ts'
import { act } from './act.ts'

/** Turns up a face-down marker on the hero's tile, and opens the six actions. */
export const beginActions = step('begin-actions', (turn) => {
  const { state } = turn
  const hero = activeHero(state)
  const { marker } = tileOf(state, hero.at)
  if (!marker?.peeked) {
    turn.next(act())
    return
  }
  delete marker.peeked
  const { name, edge, foe } = MARKERS[marker.id]
  turn.log(`${nameOf(hero)} comes upon ${name}.`, { place: hero.at, topic: `marker/${marker.id}` })
  if (foe?.kind === 'avatar') state.avatarsRevealed++
  if (edge === 'gray' || edge === 'gray-and-blue') addDoom(turn, `${capitalised(name)} stirs`)
  // The Damned One's arrival may push another face-down marker onto this tile.
  turn.next(summon(), beginActions())
})
