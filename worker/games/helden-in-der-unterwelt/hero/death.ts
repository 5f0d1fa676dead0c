import { distinct, removeFrom } from '../../../engine/piles.ts'
import { act } from '../actions/act.ts'
import { ITEMS, type ItemId } from '../data/items.ts'
import { SKILLS } from '../data/skills.ts'
import { decision, type Play } from '../kit.ts'
import { type Hero, STAGE, type Underworld } from '../state.ts'
import { discard } from './carrying.ts'
import { activeHero, activeSeat, nameOf, sheetOf } from './sheet.ts'

/** Tasks stay on the tile, and special items return to the Damned One's board. */
function leaveTasksAndSpecials(state: Underworld, hero: Hero): void {
  state.droppedTasks.push(...hero.tasks.map((id) => ({ id, at: hero.at })))
  state.specialsOnBoard.push(...hero.items.filter((item) => ITEMS[item].special))
  hero.tasks = []
  hero.items = hero.items.filter((item) => !ITEMS[item].special)
}

export function leaveEverything(state: Underworld, hero: Hero): void {
  leaveTasksAndSpecials(state, hero)
  for (const item of hero.items.splice(0)) discard(state, item)
}

/** Only the active hero can die: no duel takes the last life. */
export function die(turn: Play, hero: Hero): void {
  const { state } = turn
  turn.log(`${nameOf(hero)} dies, and wakes on the bank of the Styx without experience.`, {
    piece: hero.kind,
    place: 'styx',
    topic: 'death',
  })
  if (state.finale) turn.log('The Damned One recovers all his strength.', { place: 'chaos' })
  leaveTasksAndSpecials(state, hero)
  for (const skill of SKILLS) Object.assign(hero.skills[skill], { coloured: 0, black: 0 })
  const { life, gold } = sheetOf(hero)
  Object.assign(hero, { at: 'styx', life, gold, slowed: 0 })

  state.stack = []
  state.finale = null
  state.treasuresOwed = 0
  state.stage = STAGE.over
  if (hero.items.length > 0) turn.next(keepOneItem())
  turn.next(act())
}

function keepOnly(turn: Play, hero: Hero, kept: ItemId): void {
  removeFrom(hero.items, kept)
  for (const item of hero.items) discard(turn.state, item)
  hero.items = [kept]
  turn.log(`${nameOf(hero)} keeps ${ITEMS[kept].name}.`)
}

const keepOneItem = decision('keep-one-item', {
  seat: activeSeat,
  ask: () => 'One item comes with you through death. Which?',
  topic: 'death',
  choices(state) {
    const hero = activeHero(state)
    return distinct(hero.items).map((item) => ({
      id: `keep-${item}`,
      label: `Keep ${ITEMS[item].name}`,
      intent: { kind: 'keep', item },
      run: (turn) => keepOnly(turn, hero, item),
    }))
  },
})
