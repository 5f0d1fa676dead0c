import { present } from '../../../engine/state.ts'
import { MARKERS, type MarkerId, type Task } from '../data/markers.ts'
import { TILES } from '../data/tiles.ts'
import { blackCubes, nameOf, sheetOf } from '../hero/sheet.ts'
import type { Option, Play } from '../kit.ts'
import { tasksOn, tileOf } from '../map/layout.ts'
import type { Hero, Underworld } from '../state.ts'
import { grant } from './rewards.ts'

export function taskOf(id: MarkerId): Task {
  return present(MARKERS[id].task, 'task')
}

export function canAccept(hero: Hero, id: MarkerId): boolean {
  if (hero.tasks.length >= sheetOf(hero).taskSlots) return false
  return !taskOf(id).god || blackCubes(hero) === 0
}

function journeyOf(id: MarkerId): string {
  return `${MARKERS[id].name} to ${TILES[taskOf(id).destination].name}`
}

export function acceptances(state: Underworld, hero: Hero): Option[] {
  const tile = tileOf(state, hero.at)
  return tasksOn(state, tile)
    .filter((task) => canAccept(hero, task))
    .map((task) => ({
      id: `accept-${task}`,
      label: `Agree to bring ${journeyOf(task)}`,
      intent: { kind: 'accept', task },
      run(turn) {
        if (tile.marker?.id === task) delete tile.marker
        state.droppedTasks = state.droppedTasks.filter(({ id }) => id !== task)
        hero.tasks.push(task)
        turn.log(`${nameOf(hero)} agrees to bring ${journeyOf(task)}.`, {
          piece: hero.kind,
          topic: `marker/${task}`,
        })
      },
    }))
}

function deliver(turn: Play, hero: Hero, id: MarkerId): void {
  const { state } = turn
  const { reward, god, reunion } = taskOf(id)
  hero.tasks = hero.tasks.filter((task) => task !== id)
  turn.saw(`delivered/${id}`)
  turn.log(`${nameOf(hero)} has brought ${journeyOf(id)}.`, { piece: hero.kind, topic: 'tasks' })
  const reunited = reunion && state.godsAtHome.includes(reunion.with)
  grant(turn, hero, reunited ? { ...reward, relief: reunion.relief } : reward)
  if (god) state.godsAtHome.push(id)
}

/** Hades goes in before Persephone, so that they are reunited. */
export function deliveries(_: Underworld, hero: Hero): Option[] {
  const due = hero.tasks.filter((task) => taskOf(task).destination === hero.at)
  return due
    .filter((task) => !due.some((other) => other === taskOf(task).reunion?.with))
    .map((task) => ({
      id: `deliver-${task}`,
      label: `Deliver ${MARKERS[task].name}`,
      intent: { kind: 'deliver' },
      run: (turn) => deliver(turn, hero, task),
    }))
}
