import centaur from 'icon:centaur'
import crownedSkull from 'icon:crowned-skull'
import avatar from 'icon:daemon-skull'
import gnome from 'icon:dwarf-face'
import gladius from 'icon:gladius'
import temple from 'icon:greek-temple'
import hearts from 'icon:hearts'
import help from 'icon:help'
import bow from 'icon:high-shot'
import lyre from 'icon:lyre'
import swirl from 'icon:magic-swirl'
import scroll from 'icon:scroll-unfurled'
import helmet from 'icon:spartan-helmet'
import coins from 'icon:two-coins'
import shaman from 'icon:wizard-face'
import type {
  Edge,
  HeroKind,
  ItemView,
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
