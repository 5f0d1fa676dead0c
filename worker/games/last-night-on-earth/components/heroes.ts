import type { BuildingId } from '../town/boards.ts'
import type { HeroCardId } from './hero-deck.ts'

export type Keyword =
  'Male' | 'Female' | 'Student' | 'Law Enforcement' | 'Medical' | 'Strange' | 'Holy'

export interface HeroSheet {
  name: string
  health: number
  keywords: Keyword[]
  start: BuildingId | 'random'
  text: string
  /** May give up an activation to heal. */
  youth?: true
  gear?: HeroCardId
  /** A Pick Up that every building has for this Hero. */
  findsAnywhere?: HeroCardId
  speed?: number
  blitz?: true
  winsTies?: true
  breakBonus?: number
  /** One more fight die in these buildings, and in the Cornfield. */
  homeGround?: BuildingId[]
  nurse?: true
  /** Draws two cards in a Search, and keeps one. */
  resourceful?: true
  inspires?: true
  carries?: { items: number; weapons: number }
  seesInTheDark?: true
  shunsGuns?: true
}

const SHEETS = {
  sheriff: {
    name: 'Sheriff Anderson',
    health: 3,
    keywords: ['Male', 'Law Enforcement'],
    start: 'police-station',
    gear: 'revolver',
    findsAnywhere: 'revolver',
    text: 'Arrives with a Revolver, and can pick a discarded one up in any building.',
  },
  billy: {
    name: 'Billy',
    health: 2,
    keywords: ['Male', 'Student'],
    start: 'high-school',
    youth: true,
    speed: 1,
    text: 'Moves one space further than he rolls.',
  },
  johnny: {
    name: 'Johnny',
    health: 2,
    keywords: ['Male', 'Student'],
    start: 'gym',
    youth: true,
    blitz: true,
    winsTies: true,
    text: 'Wins tied fights. Blitz: when he runs into Zombies he may fight each of them and then, win or lose, run on.',
  },
  sally: {
    name: 'Sally',
    health: 2,
    keywords: ['Female', 'Student'],
    start: 'high-school',
    youth: true,
    text: 'Lucky: once in each of her fights she may make the Zombie roll again.',
  },
  jenny: {
    name: 'Jenny',
    health: 2,
    keywords: ['Female', 'Student'],
    start: 'farmhouse',
    youth: true,
    breakBonus: 1,
    homeGround: ['barn', 'farmhouse'],
    text: 'Adds 1 when testing whether a Hand Weapon breaks. She rolls one more fight die in the Cornfield, the Barn and the Farmhouse.',
  },
  becky: {
    name: 'Becky',
    health: 3,
    keywords: ['Female', 'Medical'],
    start: 'hospital',
    nurse: true,
    text: 'As the Hero Turn ends she heals one wound of another Hero in her space, unless a card cost her the turn.',
  },
  jake: {
    name: 'Jake',
    health: 3,
    keywords: ['Male', 'Strange'],
    start: 'gas-station',
    resourceful: true,
    text: 'When he searches he draws two cards, keeps one and discards the other.',
  },
  amanda: {
    name: 'Amanda',
    health: 2,
    keywords: ['Female', 'Student'],
    start: 'high-school',
    youth: true,
    inspires: true,
    text: 'Other Heroes in her space roll one more fight die.',
  },
  kenny: {
    name: 'Kenny',
    health: 2,
    keywords: ['Male', 'Student'],
    start: 'supermarket',
    youth: true,
    carries: { items: 6, weapons: 3 },
    text: 'Carries 6 Items, of which 3 may be Weapons.',
  },
  rachelle: {
    name: 'Rachelle',
    health: 3,
    keywords: ['Female', 'Law Enforcement'],
    start: 'police-station',
    gear: 'revolver',
    seesInTheDark: true,
    text: 'Arrives with a Revolver. Lights Out does not slow her.',
  },
  sam: {
    name: 'Sam',
    health: 4,
    keywords: ['Male'],
    start: 'random',
    speed: -1,
    text: 'Moves one space less than he rolls, but always at least one.',
  },
  joseph: {
    name: 'Father Joseph',
    health: 3,
    keywords: ['Male', 'Holy'],
    start: 'church',
    shunsGuns: true,
    text: 'Never fires a Gun. Strength of Spirit: he may take a wound, which nothing prevents, to cancel a Zombie card on 3 or more. He may do so again and again, even in a fight, and still rolls if the wound kills him.',
  },
} satisfies Record<string, HeroSheet>

export type HeroId = keyof typeof SHEETS
export const HEROES: Record<HeroId, HeroSheet> = SHEETS
export const HERO_IDS = Object.keys(SHEETS) as HeroId[]

export function heroName(id: HeroId): string {
  return HEROES[id].name
}
