import armour from 'icon:breastplate'
import centaur from 'icon:centaur'
import crownedSkull from 'icon:crowned-skull'
import cyclops from 'icon:cyclops'
import avatar from 'icon:daemon-skull'
import skull from 'icon:death-skull'
import gnome from 'icon:dwarf-face'
import ghost from 'icon:ghost'
import gladius from 'icon:gladius'
import temple from 'icon:greek-temple'
import hearts from 'icon:hearts'
import help from 'icon:help'
import bow from 'icon:high-shot'
import lyre from 'icon:lyre'
import swirl from 'icon:magic-swirl'
import mirror from 'icon:mirror-mirror'
import prisoner from 'icon:prisoner'
import potion from 'icon:round-potion'
import shield from 'icon:round-shield'
import scroll from 'icon:scroll-unfurled'
import scythe from 'icon:scythe'
import sleep from 'icon:sleepy'
import helmet from 'icon:spartan-helmet'
import trident from 'icon:trident'
import coins from 'icon:two-coins'
import well from 'icon:well'
import wingfoot from 'icon:wingfoot'
import shaman from 'icon:wizard-face'
import trap from 'icon:wolf-trap'
import type {
  Edge,
  HeroKind,
  ItemId,
  ItemView,
  MarkerId,
  MarkerView,
  Skill,
} from '../../../worker/games/helden-in-der-unterwelt/view.ts'

export const ICONS = {
  damned: crownedSkull,
  temple,
  hearts,
  coins,
  scroll,
  unknown: help,
  avatar,
  helmet,
}

export const HERO_ART: Record<HeroKind, { icon: string; colour: string }> = {
  gladiator: { icon: helmet, colour: '#9a4a17' },
  centaur: { icon: centaur, colour: '#4f6b1f' },
  shaman: { icon: shaman, colour: '#1c6a72' },
  bard: { icon: lyre, colour: '#8a2f6e' },
  gnome: { icon: gnome, colour: '#4a46a3' },
}

export const SKILL_ART: Record<Skill, { icon: string; colour: string }> = {
  melee: { icon: gladius, colour: '#d9503f' },
  ranged: { icon: bow, colour: '#49a64f' },
  magic: { icon: swirl, colour: '#4a86e0' },
}

export const EDGE_COLOURS: Record<Edge, string> = {
  green: '#2c7040',
  blue: '#2a579e',
  gray: '#565a63',
  'gray-and-blue': '#485c80',
  red: '#9c2722',
}

export const RANK_COLOURS: Record<ItemView['rank'], string> = {
  plain: '#7a5c12',
  black: '#1a161f',
  special: '#5b3592',
}

const EDGE_ICONS: Record<Edge, string> = {
  green: temple,
  blue: scroll,
  gray: cyclops,
  'gray-and-blue': prisoner,
  red: skull,
}

const MARKER_ICONS: Partial<Record<MarkerId, string>> = {
  well,
  demon: avatar,
  hypnos: sleep,
  hermes: wingfoot,
  hecate: swirl,
  orion: bow,
  thanatos: scythe,
  hades: trident,
  wrath: avatar,
  envy: avatar,
  deceit: avatar,
  rockfall: trap,
  net: trap,
  'binding-circle': trap,
  shade: ghost,
  'lost-soul': ghost,
}

export function markerIcon({ id, edge }: MarkerView): string {
  return MARKER_ICONS[id] ?? EDGE_ICONS[edge]
}

export const ITEM_ICONS: Record<ItemId, string> = {
  scythe,
  bow,
  staff: swirl,
  trident,
  mail: armour,
  sword: gladius,
  sling: bow,
  wand: swirl,
  dagger: gladius,
  javelin: bow,
  ring: swirl,
  'black-axe': gladius,
  'black-bow': bow,
  'black-orb': swirl,
  'bronze-cuirass': armour,
  'linen-armour': armour,
  shield,
  helmet,
  greaves: armour,
  nectar: potion,
  ambrosia: potion,
  counsel: scroll,
  shoes: wingfoot,
  mirror,
  sandals: wingfoot,
  'small-bag': coins,
  'large-bag': coins,
}
