import { D3, D6, exactly, TWO_D6 } from '../dice.ts'
import type { Band } from '../monsters/bestiary.ts'
import {
  caveIn,
  deadBody,
  encounter,
  type Hazard,
  oldBones,
  portcullis,
  scorpions,
  trap,
} from './hazards.ts'

export interface MonsterCard {
  name: string
  band: Band
  /** Another card is drawn at once. */
  more?: boolean
  house?: string
}

export interface HazardCard {
  name: string
  text: string
  resolve: Hazard
  /** It stays with the party, and never returns to the deck. */
  kept?: boolean
  house?: string
}

const SIX = exactly(6)

const CARDS = {
  bats: { name: 'Giant Bats', band: { bat: TWO_D6 } },
  rats: { name: 'Giant Rats', band: { rat: TWO_D6 } },
  spiders: { name: 'Giant Spiders', band: { spider: TWO_D6 } },
  snotlings: { name: 'Snotlings', band: { snotling: TWO_D6 } },
  skaven: { name: 'Skaven', band: { skaven: TWO_D6 } },
  spearmen: { name: 'Goblin Spearmen', band: { spearman: SIX } },
  'goblin-archers': { name: 'Goblin Archers', band: { 'goblin-archer': SIX }, more: true },
  goblins: {
    name: 'Goblin Band',
    band: { spearman: D6, 'goblin-archer': D6 },
    house: 'No further card is drawn.',
  },
  orcs: { name: 'Orcs', band: { orc: SIX } },
  'orc-band': { name: 'Orc Band', band: { orc: D6, 'orc-archer': D6 } },
  minotaur: { name: 'A Minotaur', band: { minotaur: exactly(1) }, more: true },
  minotaurs: { name: 'Minotaurs', band: { minotaur: D3 } },
  'cave-in': {
    name: 'Cave-in',
    text:
      'Every door of the site is blocked but the one that the party came in by, and nobody is ' +
      'pinned there. When the next turn ends, all who are still on it die and it is filled in.',
    house:
      'Another card is drawn instead in the first section of a level, in the objective room, or ' +
      'if the way out is barred. A filled section can be dug out again.',
    resolve: (turn, site) => caveIn(turn, site),
  },
  portcullis: {
    name: 'Portcullis',
    text: 'Once the whole party is on the site, the door that it came in by is barred. Draw again.',
    house: 'Without the key, the party can dig under it.',
    resolve: (turn, site) => portcullis(turn, site),
  },
  encounter: {
    name: 'Encounter',
    text: 'The party is given the key to the portcullis. Draw again.',
    house: 'The leader takes it, and the card stays out of the deck.',
    kept: true,
    resolve: (turn) => encounter(turn),
  },
  'dead-body': {
    name: 'Dead Body',
    text:
      'Roll a D6, and then draw again.\n\n- 1: every model on the site takes D6 direct damage.\n' +
      '- 2 or 3: the victim takes 2D6 damage.\n- 4 to 6: the victim finds D6 x 100 gold.',
    resolve: (turn, site) => deadBody(turn, site),
  },
  trap: {
    name: 'Trap',
    text:
      'Roll a D6. Afterwards, a second roll of 1 to 3 draws again.\n\n' +
      '- 1: every model on the site takes D6 direct damage.\n' +
      '- 2 to 5: the victim falls into a pit, for 2D6 damage.\n- 6: a Treasure card.',
    resolve: (turn, site) => trap(turn, site),
  },
  scorpions: {
    name: 'Scorpions',
    text:
      'Twelve scorpions swarm over the victim. He kills D6 + Strength of them, for 5 gold each, ' +
      'and each of the rest deals 1 direct damage. A roll of 1 to 3 then draws again.',
    resolve: (turn, site) => scorpions(turn, site),
  },
  'old-bones': {
    name: 'Old Bones',
    text:
      'Roll a D6.\n\n- 1: the victim takes D6 direct damage.\n- 2 or 3: draw again.\n' +
      '- 4 or 5: each warrior on the site finds D6 x 10 gold. Draw again.\n' +
      '- 6: each finds 2D6 x 10 gold, and the party a Treasure card.',
    resolve: (turn, site) => oldBones(turn, site),
  },
} satisfies Record<string, MonsterCard | HazardCard>

export type EventId = keyof typeof CARDS

export const EVENTS: Record<EventId, MonsterCard | HazardCard> = CARDS
export const EVENT_IDS = Object.keys(CARDS) as EventId[]

/** House tables, by battle level and then a D6. */
export const MONSTER_TABLES: Record<1 | 2, Band[]> = {
  1: [
    { minotaur: exactly(1) },
    { orc: D6, 'orc-archer': D3 },
    { skaven: { dice: 1, plus: 2 } },
    { spearman: D6, 'goblin-archer': D6 },
    { rat: D6, spider: D6 },
    { snotling: D6, bat: D6 },
  ],
  2: [
    { minotaur: D3, orc: D3 },
    { minotaur: exactly(1), skaven: { dice: 1, plus: 2 } },
    { orc: SIX, 'orc-archer': D6 },
    { skaven: TWO_D6, rat: D6 },
    { orc: D3, spearman: SIX, 'goblin-archer': SIX },
    { spider: TWO_D6, bat: TWO_D6 },
  ],
}
