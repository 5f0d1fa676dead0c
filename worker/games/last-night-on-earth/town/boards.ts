import type { HeroCardId } from '../components/hero-deck.ts'

/** Squares are named as in the north-west position: columns a to f, rows 1 to 6, no d4 to f6. */
export interface BuildingPlan {
  name: string
  board: number
  /** Its north-west and south-east squares. */
  area: string
  /** The highest roll that picks it, the lower ones going to the buildings listed before it. */
  roll: number
  /** Each is a square and the side of it that has the door. */
  doors: string[]
  pickUp?: HeroCardId
}

function plan(
  name: string,
  board: number,
  area: string,
  roll: number,
  doors: string,
  pickUp?: HeroCardId,
): BuildingPlan {
  return { name, board, area, roll, doors: doors.split(' '), pickUp }
}

export const BUILDINGS = {
  'gun-shop': plan('Gun Shop', 1, 'a1-b2', 2, 'b2S b1E', 'revolver'),
  'general-store': plan('General Store', 1, 'd1-f2', 4, 'e2S d1W', 'ammo'),
  plant: plan('Plant', 1, 'a4-b6', 6, 'b4N b6E', 'welding-torch'),
  junkyard: plan('Junkyard', 2, 'a1-c2', 2, 'b2S c1E', 'crowbar'),
  bank: plan('Bank', 2, 'e1-f2', 4, 'e2S'),
  'gas-station': plan('Gas Station', 2, 'a5-b6', 6, 'b5E a5N', 'gasoline'),
  church: plan('Church', 3, 'd1-f2', 3, 'e2S d1W', 'faith'),
  'police-station': plan('Police Station', 3, 'a4-b5', 6, 'b4E a5S', 'shotgun'),
  hospital: plan('Hospital', 4, 'a1-b3', 2, 'b2E a3S', 'first-aid'),
  diner: plan('Diner', 4, 'e1-f2', 4, 'e2S', 'cleaver'),
  hangar: plan('Hangar', 4, 'a5-b6', 6, 'b6E a5N', 'flare'),
  barn: plan('Barn', 5, 'e1-f2', 3, 'e2W f2S', 'pitchfork'),
  farmhouse: plan('Farmhouse', 5, 'a4-b6', 6, 'b5E a4N'),
  'high-school': plan('High School', 6, 'a1-b3', 3, 'b2E b3S', 'extinguisher'),
  gym: plan('Gym', 6, 'a4-b5', 6, 'b4E a5S', 'bat'),
  supermarket: plan('Supermarket', 7, 'a1-c2', 2, 'a2S c2S'),
  'drug-store': plan('Drug Store', 7, 'd1-e2', 4, 'd2S', 'recovery'),
  'post-office': plan('Post Office', 7, 'a5-b6', 6, 'b5E'),
  factory: plan('Factory', 8, 'c1-e2', 2, 'd2S c1W', 'axe'),
  library: plan('Library', 8, 'a4-b5', 4, 'b4E a4N'),
  'antique-shop': plan('Antique Shop', 8, 'a6-b6', 6, 'b6E', 'torch'),
}

export type BuildingId = keyof typeof BUILDINGS
export const BUILDING_IDS = Object.keys(BUILDINGS) as BuildingId[]

export interface BoardPlan {
  pit: string
  corn?: string[]
  /** Only scenery. */
  graves?: string[]
}

export const BOARDS: Record<number, BoardPlan> = {
  1: { pit: 'a6' },
  2: { pit: 'a1' },
  3: { pit: 'a1', graves: ['b1', 'a2', 'b2'] },
  4: { pit: 'a1' },
  5: { pit: 'a1', corn: ['a1', 'b1', 'c1', 'a2', 'b2', 'c2', 'a3', 'b3'] },
  6: { pit: 'f1' },
  7: { pit: 'a1' },
  8: { pit: 'e1' },
}
