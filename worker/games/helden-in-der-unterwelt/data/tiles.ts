import type { Openings } from '../../../engine/geometry/tiles.ts'
import type { Named } from './names.ts'
import type { Skill } from './skills.ts'

/** What a hero can do at a place, once a turn. */
export type Service =
  | { kind: 'forget' }
  | { kind: 'train'; skill: Skill; price: number; below: number }
  | { kind: 'treasure'; price: number }
  | { kind: 'ferry'; price: number }
  | { kind: 'heal'; price: number; life: number }

export interface TileFace extends Named {
  openings: Openings
  /** Its arrow must point north, so it cannot be turned. */
  arrow: boolean
  /** It gets no marker. */
  passageway: boolean
  service?: Service
}

function place(name: string, german: string, openings: Openings, service?: Service): TileFace {
  return { name, german, openings, arrow: false, passageway: false, service }
}

function arrowed(name: string, german: string, openings: Openings, service?: Service): TileFace {
  return { ...place(name, german, openings, service), arrow: true }
}

function passageway(name: string, german: string, openings: Openings): TileFace {
  return { ...place(name, german, openings), passageway: true }
}

export const TILES = {
  styx: arrowed('the Styx', 'Styx', 'NESW'),
  lethe: arrowed('Lethe', 'Lethe', 'NESW', { kind: 'forget' }),
  chaos: arrowed('Chaos', 'Chaos', 'NESW'),
  'house-of-hades': arrowed('the House of Hades', 'Hades', 'NESW'),
  tartarus: arrowed('Tartarus', 'Tartaros', 'NESW'),
  elysium: arrowed('Elysium', 'Elysion', 'NESW'),
  'asphodel-meadows': arrowed('the Asphodel Meadows', 'Asphodeloswiese', 'NESW'),
  'hall-of-judges': arrowed('the Hall of Judges', 'Richterhalle', 'NESW'),
  acheron: arrowed('Acheron', 'Acheron', 'NESW'),
  arena: place('the Arena', 'Arena', 'NES', { kind: 'train', skill: 'melee', price: 2, below: 3 }),
  'hunting-ground': place('the Hunting Ground', 'Jagdgrund', 'NES', {
    kind: 'train',
    skill: 'ranged',
    price: 2,
    below: 3,
  }),
  oracle: place('the Oracle', 'Orakel', 'NES', {
    kind: 'train',
    skill: 'magic',
    price: 2,
    below: 3,
  }),
  treasury: place('the Treasury', 'Schatzkammer', 'NES', { kind: 'treasure', price: 2 }),
  ferry: place('the Ferry', 'Fähre', 'NES', { kind: 'ferry', price: 1 }),
  spring: place('the Spring', 'Quelle', 'NES', { kind: 'heal', price: 1, life: 1 }),
  cocytus: arrowed('Cocytus', 'Kokytos', 'NES'),
  phlegethon: arrowed('Phlegethon', 'Phlegethon', 'ESW'),
  erebus: arrowed('Erebus', 'Erebos', 'NSW'),
  marsh: arrowed('the Marsh', 'Sumpf', 'NEW'),
  'poplar-grove': arrowed('the Poplar Grove', 'Pappelhain', 'NES'),
  'lava-field': arrowed('the Lava Field', 'Lavafeld', 'ESW'),
  'black-lake': arrowed('the Black Lake', 'Schwarzer See', 'NSW'),
  slope: arrowed('the Slope', 'Hang', 'NEW'),
  'pillared-hall': arrowed('the Pillared Hall', 'Säulenhalle', 'NESW'),
  'ash-plain': arrowed('the Ash Plain', 'Aschenebene', 'NESW'),
  'great-cave': arrowed('the Great Cave', 'Große Höhle', 'NESW'),
  crypt: place('the Crypt', 'Gruft', 'NES'),
  grotto: place('the Grotto', 'Grotte', 'NES'),
  ossuary: place('the Ossuary', 'Beinhaus', 'NES'),
  forge: place('the Forge', 'Schmiede', 'NES'),
  ruin: place('the Ruin', 'Ruine', 'NES'),
  cistern: place('the Cistern', 'Zisterne', 'NES'),
  bridge: place('the Bridge', 'Brücke', 'NS'),
  gorge: place('the Gorge', 'Schlucht', 'NS'),
  'bronze-gate': place('the Bronze Gate', 'Bronzetor', 'NS'),
  ledge: place('the Ledge', 'Felssims', 'NE'),
  altar: place('the Altar', 'Altar', 'NE'),
  vault: place('the Vault', 'Gewölbe', 'NE'),
  dungeon: place('the Dungeon', 'Kerker', 'N'),
  pit: place('the Pit', 'Grube', 'N'),
  'crossing-1': passageway('the Crossing', 'Kreuzung', 'NESW'),
  'crossing-2': passageway('the Crossing', 'Kreuzung', 'NESW'),
  'fork-1': passageway('the Fork', 'Abzweigung', 'NES'),
  'fork-2': passageway('the Fork', 'Abzweigung', 'NES'),
  'fork-3': passageway('the Fork', 'Abzweigung', 'NES'),
  'tunnel-1': passageway('the Tunnel', 'Tunnel', 'NS'),
  'tunnel-2': passageway('the Tunnel', 'Tunnel', 'NS'),
  bend: passageway('the Bend', 'Kurve', 'NE'),
}

export type TileId = keyof typeof TILES
