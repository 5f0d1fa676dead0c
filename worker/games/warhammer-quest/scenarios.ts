import { listed } from '../../engine/phrases.ts'
import type { ScenarioInfo, SeatRole, TableOption } from '../../engine/scenario.ts'
import { present } from '../../engine/state.ts'
import type { AdventureId } from './adventures/adventure.ts'
import { adventures } from './adventures/index.ts'
import { HANDS, PROFILES } from './warriors/profiles.ts'

export interface Scenario extends ScenarioInfo {
  /** One is drawn at random if this is absent. */
  adventure?: AdventureId
  /** The spiral stair and the Dead End are sure to come up. An option decides if this is absent. */
  newRooms?: boolean
}

const MONSTER_TABLES: TableOption = {
  id: 'monster-tables',
  label: 'Monsters',
  values: [
    { value: false, label: 'From the Event cards' },
    { value: true, label: 'From the Monster Tables' },
  ],
  default: false,
}

const BANDAGES: TableOption = {
  id: 'bandages',
  label: 'Bandages for each warrior (house rule)',
  values: [
    { value: 0, label: 'None: the printed kit' },
    { value: 2, label: 'Two (easier)' },
    { value: 5, label: 'Five (much easier)' },
  ],
  default: 0,
}

/** With one card, a simulated party wins too seldom. */
export const HAUL: TableOption = {
  id: 'treasure',
  label: 'Treasure cards for each band of monsters (house rule)',
  values: [
    { value: 3, label: 'Three' },
    { value: 1, label: 'One (much harder)' },
  ],
  default: 3,
}

const DEPTHS: TableOption = {
  id: 'depths',
  label: 'The spiral stair and the Dead End',
  values: [
    { value: false, label: 'May come up' },
    { value: true, label: 'Are sure to come up' },
  ],
  default: false,
}

function seats(players: number): SeatRole[] {
  return present(HANDS[players], 'player count').map((hand) => ({
    role: players === 1 ? 'The party' : listed(hand.map((id) => PROFILES[id].name)),
    team: 'party',
  }))
}

export function scenarios(): Scenario[] {
  const table = { players: { min: 1, max: 4 }, seats }
  return [
    {
      ...table,
      id: 'into-the-depths',
      name: 'Into the Depths',
      summary: 'A random adventure, by way of the Dead End and the spiral stair.',
      options: [MONSTER_TABLES, HAUL, BANDAGES],
      newRooms: true,
    },
    ...adventures().map(({ id, name, goal }) => ({
      ...table,
      id,
      name,
      summary: goal,
      options: [DEPTHS, MONSTER_TABLES, HAUL, BANDAGES],
      adventure: id,
    })),
  ]
}

export function scenarioNamed(id: string): Scenario {
  return present(
    scenarios().find((scenario) => scenario.id === id),
    `scenario ${id}`,
  )
}
