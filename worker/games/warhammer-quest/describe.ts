import type { Goal } from '../../engine/game.ts'
import { counted, listed } from '../../engine/phrases.ts'
import { adventureOf } from './adventures/index.ts'
import { BREAKTHROUGH } from './dungeon/digging.ts'
import { numberedName, objectiveOf, unexploredDoors } from './dungeon/sections.ts'
import { NOWHERE, sectionOf, squareId } from './dungeon/squares.ts'
import { ITEMS } from './magic/items.ts'
import { SPELLS } from './magic/spells.ts'
import { isPlaced, monsterName } from './monsters/horde.ts'
import type { Quest, Warrior } from './state.ts'
import { conditionsOf } from './view.ts'
import { nameOf } from './warriors/party.ts'

function stageOf(state: Quest): string {
  if (state.complete || state.result?.outcome === 'win') return 'The task is done'
  if (objectiveOf(state) === null) return `Sections explored: ${state.sections.length}`
  if (!state.guardsMet) return 'The objective room is found'
  const guards = state.monsters.filter(({ guard }) => guard).length
  return (guards === 0 && adventureOf(state).progress?.(state)) || `Guards left: ${guards}`
}

export function goalOf(state: Quest): Goal {
  const digs = state.obstacles.filter(({ dug }) => dug > 0)
  const caveIns = state.obstacles.filter(({ kind }) => kind === 'cave-in')
  return {
    text: adventureOf(state).goal,
    progress: [
      stageOf(state),
      ...digs.map(({ dug }) => `Dug: ${dug} of ${BREAKTHROUGH}`),
      ...caveIns.map(
        ({ section, due }) => `Leave ${numberedName(state, section)} by the end of turn ${due}`,
      ),
    ],
  }
}

function describeWarrior(state: Quest, warrior: Warrior): string {
  const conditions = conditionsOf(state, warrior).map((condition) => condition.toLowerCase())
  if (warrior.at === NOWHERE) return `${nameOf(warrior)}: ${listed(conditions)}.`
  const where = `${squareId(warrior.at)} in ${numberedName(state, sectionOf(warrior.at))}`
  const items = warrior.items.filter(({ uses }) => uses > 0).map(({ card }) => ITEMS[card].name)
  const facts = [`${warrior.wounds} of ${warrior.fullWounds} Wounds`, ...conditions, ...items]
  return `${nameOf(warrior)}, at ${where}: ${facts.join(', ')}.`
}

export function describe(state: Quest): string[] {
  const spells = state.spells.map((id) => `${SPELLS[id].name} (${SPELLS[id].cost})`)
  const monsters = state.monsters.map(
    (monster) =>
      `${monsterName(monster)} ${isPlaced(monster) ? `at ${squareId(monster.at)}` : 'in reserve'} ` +
      `(${counted(monster.wounds, 'Wound')})`,
  )
  return [
    ...state.warriors.map((warrior) => describeWarrior(state, warrior)),
    `Power ${state.power} and ${counted(state.tokens, 'token')}, for ${listed(spells)}.`,
    monsters.length > 0 ? `Monsters: ${monsters.join(', ')}.` : 'No monsters are about.',
    `Unexplored doors: ${unexploredDoors(state).length}.`,
  ]
}
