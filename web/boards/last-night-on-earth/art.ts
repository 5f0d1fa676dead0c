import football from 'icon:american-football-ball'
import bat from 'icon:baseball-bat'
import biohazard from 'icon:biohazard'
import brainLeak from 'icon:brain-leak'
import brokenHeart from 'icon:broken-heart'
import cow from 'icon:bull-horns'
import bullets from 'icon:bullets'
import chainsaw from 'icon:chainsaw'
import crowbar from 'icon:crowbar'
import crucifix from 'icon:crucifix'
import skull from 'icon:death-skull'
import door from 'icon:door'
import dynamite from 'icon:dynamite'
import evilHand from 'icon:evil-hand'
import farmer from 'icon:farmer'
import fire from 'icon:fire'
import fireAxe from 'icon:fire-axe'
import fireExtinguisher from 'icon:fire-extinguisher'
import fireworkRocket from 'icon:firework-rocket'
import firstAidKit from 'icon:first-aid-kit'
import flamer from 'icon:flamer'
import flatbed from 'icon:flatbed'
import gears from 'icon:gears'
import ghost from 'icon:ghost'
import graduateCap from 'icon:graduate-cap'
import claws from 'icon:grasping-claws'
import health from 'icon:health-normal'
import heartPlus from 'icon:heart-plus'
import hearts from 'icon:hearts'
import heavyRain from 'icon:heavy-rain'
import hole from 'icon:hole'
import jerrycan from 'icon:jerrycan'
import key from 'icon:key'
import knapsack from 'icon:knapsack'
import lawStar from 'icon:law-star'
import lightBulb from 'icon:light-bulb'
import lighter from 'icon:lighter'
import lens from 'icon:magnifying-glass'
import cleaver from 'icon:meat-cleaver'
import megaphone from 'icon:megaphone'
import moon from 'icon:moon'
import necklace from 'icon:necklace'
import book from 'icon:open-book'
import padlock from 'icon:padlock'
import pitchfork from 'icon:pitchfork'
import police from 'icon:police-badge'
import prayer from 'icon:prayer'
import raiseZombie from 'icon:raise-zombie'
import revolver from 'icon:revolver'
import shotgun from 'icon:sawed-off-shotgun'
import zombie from 'icon:shambling-zombie'
import clover from 'icon:shamrock'
import cart from 'icon:shopping-cart'
import sprint from 'icon:sprint'
import altar from 'icon:star-altar'
import terror from 'icon:terror'
import friends from 'icon:three-friends'
import tombstone from 'icon:tombstone'
import torch from 'icon:torch'
import tripwire from 'icon:tripwire'
import window from 'icon:window'
import windowBars from 'icon:window-bars'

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
  door,
  rising: raiseZombie,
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
  sty: farmer,
  brody: health,
  taylor: police,
  gomez: graduateCap,
  jeb: gears,
  hyde: book,
  cleaver,
  scratch: health,
  faith: prayer,
  revolver: revolver,
  flare: fireworkRocket,
  pitchfork: pitchfork,
  axe: fireAxe,
  chainsaw: chainsaw,
  'welding-torch': flamer,
  crowbar: crowbar,
  ammo: bullets,
  torch: torch,
  lighter: lighter,
  dynamite: dynamite,
  extinguisher: fireExtinguisher,
  'first-aid': firstAidKit,
  recovery: heartPlus,
  'blocked-windows': windowBars,
  escape: window,
  needed: lens,
  hate: evilHand,
  brains: brainLeak,
  resilient: raiseZombie,
  'lights-out': lightBulb,
  horror: terror,
  surprise: raiseZombie,
  'loss-of-faith': brokenHeart,
  trip: tripwire,
  cornered: evilHand,
  rain: heavyRain,
  strange: biohazard,
  'locked-door': padlock,
  haunted: ghost,
  'last-night': hearts,
  angst: brokenHeart,
  'endless-night': moon,
  rotten: biohazard,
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
