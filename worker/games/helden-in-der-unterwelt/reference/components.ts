import { listed } from '../../../engine/phrases.ts'
import type { ReferenceEntry } from '../../../engine/reference.ts'
import { HEROES, type HeroKind } from '../data/heroes.ts'
import { ITEMS, type ItemId } from '../data/items.ts'
import { MARKERS, type MarkerId } from '../data/markers.ts'
import { idsOf, type Named, titleOf } from '../data/names.ts'
import { TILES, type TileId } from '../data/tiles.ts'
import {
  encounterWords,
  foeSkillWords,
  foeWords,
  itemKind,
  itemWords,
  placeWords,
  signed,
  taskWords,
} from './words.ts'

function bothNames(thing: Named): string {
  const title = titleOf(thing)
  return title === thing.german ? title : `${title} (${thing.german})`
}

const HERO_RULINGS: Record<HeroKind, string> = {
  gladiator:
    'The other side of the sheet, the Amazon, plays the same. The new roll has the same bonuses. ' +
    'It is not offered for traps, for green markers or after trying to lose, and the last ' +
    'natural life cannot pay for it.',
  centaur: 'He may still carry a shield, a helmet and the Shoes of Hermes.',
  shaman: 'The bonus in combat is against red enemies only, and not in duels.',
  bard: 'He may also decline one that he has just revealed.',
  gnome:
    'The second skill that helps most is added for you, except in a duel, where you name ' +
    'both. Weapons, rewards and penalties follow ' +
    'the first. Against a red enemy both must be tied for the fewest cubes, unless the Counsel ' +
    'of Hermes is spent; against the Damned One the second must have no black cube.',
}

export function heroEntry(kind: HeroKind): ReferenceEntry {
  const hero = HEROES[kind]
  return {
    id: `hero/${kind}`,
    name: bothNames(hero),
    facts: {
      Melee: `${hero.skills.melee}`,
      Ranged: `${hero.skills.ranged}`,
      Magic: `${hero.skills.magic}`,
      Life: `${hero.life}`,
      Gold: `${hero.gold}`,
      Move: `${hero.movement}`,
      Items: `${hero.itemSlots}`,
      Tasks: `${hero.taskSlots}`,
    },
    text: `${hero.ability} ${HERO_RULINGS[kind]}`,
    house: 'All the numbers, and the details of the ability.',
  }
}

export function tileEntry(id: TileId): ReferenceEntry {
  const face = TILES[id]
  const bound = idsOf(MARKERS).filter((marker) => MARKERS[marker].task?.destination === id)
  const sentences = [
    id === 'styx' && 'Heroes start here, return here when they die, and can rest here.',
    id === 'chaos' && 'The Damned One appears here.',
    face.passageway && 'A passageway, which gets no marker.',
    face.service && placeWords(face.service),
    bound.length > 0 && `The destination of ${listed(bound.map((task) => MARKERS[task].name))}.`,
  ].filter(Boolean)
  const printed = ['styx', 'lethe', 'chaos'].includes(id)
  return {
    id: `tile/${id}`,
    name: bothNames(face),
    facts: { Exits: face.openings, Arrow: face.arrow ? 'yes' : 'no' },
    text: sentences.join(' ') || 'A place with no effect of its own.',
    house: printed ? 'The exits.' : 'The whole tile.',
  }
}

const KINDS = {
  enemy: 'Enemy',
  avatar: 'Avatar',
  creature: 'Creature',
  trap: 'Trap',
  fugitive: 'Fugitive',
}

const PRINTED_MARKERS: Partial<Record<MarkerId, string>> = {
  well: 'Passing gives nothing.',
  demon: 'Armour can pay the life.',
  hypnos: 'The test has no modifier.',
  hermes: 'He does not heal.',
  hecate: 'The modifier.',
  orion: 'The modifier.',
  thanatos: 'The modifier.',
  hades: 'The destination.',
  persephone: 'The destination.',
  gorgon: 'The reward.',
}

function markerKind(id: MarkerId): string {
  const { foe, task } = MARKERS[id]
  if (foe) return KINDS[foe.kind]
  return task ? 'Task' : 'Encounter'
}

export function markerEntry(id: MarkerId): ReferenceEntry {
  const face = MARKERS[id]
  const { foe, task, encounter, edge, count } = face
  const sentences = [
    foe && foeWords(foe),
    task && taskWords(task),
    encounter && encounterWords(encounter),
  ]
  const rolled = foe && { Skill: foeSkillWords(foe), Modifier: signed(foe.modifier) }
  return {
    id: `marker/${id}`,
    name: bothNames(face),
    facts: { Kind: `${markerKind(id)} (${edge})`, ...rolled, Copies: `${count}` },
    text: sentences.filter(Boolean).join(' '),
    house: PRINTED_MARKERS[id] ?? 'The name and the numbers.',
  }
}

export function itemEntry(item: ItemId): ReferenceEntry {
  const face = ITEMS[item]
  const warning = face.black
    ? ' Lifting it gives the Damned One a cube, and the cubes that it wins are black.'
    : ''
  return {
    id: `item/${item}`,
    name: bothNames(face),
    facts: { Kind: itemKind(item), Copies: `${face.count || 1}` },
    text: itemWords(item) + warning,
    house: item === 'mail' ? 'It has no artificial life.' : 'The numbers and the details.',
  }
}
