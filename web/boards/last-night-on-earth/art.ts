import football from 'icon:american-football-ball'
import bat from 'icon:baseball-bat'
import cow from 'icon:bull-horns'
import clover from 'icon:clover'
import crucifix from 'icon:crucifix'
import skull from 'icon:death-skull'
import farmer from 'icon:farmer'
import fire from 'icon:fire'
import flatbed from 'icon:flatbed'
import claws from 'icon:grasping-claws'
import health from 'icon:health-normal'
import hole from 'icon:hole'
import jerrycan from 'icon:jerrycan'
import key from 'icon:key'
import knapsack from 'icon:knapsack'
import lawStar from 'icon:law-star'
import lens from 'icon:magnifying-glass'
import cleaver from 'icon:meat-cleaver'
import megaphone from 'icon:megaphone'
import moon from 'icon:moon'
import necklace from 'icon:necklace'
import book from 'icon:open-book'
import police from 'icon:police-badge'
import prayer from 'icon:prayer'
import shotgun from 'icon:sawed-off-shotgun'
import zombie from 'icon:shambling-zombie'
import cart from 'icon:shopping-cart'
import sprint from 'icon:sprint'
import altar from 'icon:star-altar'
import friends from 'icon:three-friends'
import tombstone from 'icon:tombstone'

export const ICONS = {
  zombie,
  claws,
  moon,
  hole,
  tombstone,
  lens,
  crucifix,
  skull,
  friends,
  fire,
  knapsack,
  altar,
  flatbed,
}

export const HERO_COLOUR = '#2c5a8c'
/** By Zombie seat. */
export const ZOMBIE_COLOURS = ['#46651f', '#6e4423']
export const ZOMBIE_CARD_COLOUR = '#39501d'

const HERO_ICONS: Record<string, string> = {
  sheriff: lawStar,
  billy: sprint,
  johnny: football,
  sally: clover,
  jenny: farmer,
  becky: health,
  jake: knapsack,
  amanda: megaphone,
  kenny: cart,
  rachelle: police,
  sam: cleaver,
  joseph: prayer,
}

export function heroIcon(id: string): string {
  return HERO_ICONS[id] ?? friends
}

/** By card, and failing that by its kind. */
const CARD_ICONS: Record<string, string> = {
  cross: crucifix,
  book,
  amulet: necklace,
  keys: key,
  gasoline: jerrycan,
  gas: jerrycan,
  betsy: cow,
  cleaver,
  'first-aid': health,
  recovery: health,
  scratch: health,
  faith: prayer,
  torch: fire,
  lighter: fire,
  dynamite: fire,
  'new-pit': hole,
  'too-many': tombstone,
  'Ranged Weapon': shotgun,
  'Hand Weapon': bat,
  Item: knapsack,
  Townsfolk: friends,
  Event: sprint,
  'Heroic Event': lawStar,
  Move: zombie,
  Fight: claws,
  'Start of turn': moon,
}

export function cardIcon(id: string, kind = ''): string {
  return CARD_ICONS[id] ?? CARD_ICONS[kind] ?? skull
}
