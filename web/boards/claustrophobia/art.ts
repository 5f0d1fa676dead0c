import amphora from 'icon:amphora'
import aura from 'icon:aura'
import brickWall from 'icon:brick-wall'
import brute from 'icon:brute'
import bullyMinion from 'icon:bully-minion'
import cage from 'icon:cage'
import cardDraw from 'icon:card-draw'
import chest from 'icon:chest'
import cloakDagger from 'icon:cloak-dagger'
import cowled from 'icon:cowled'
import crownedSkull from 'icon:crowned-skull'
import cultist from 'icon:cultist'
import devilMask from 'icon:devil-mask'
import die from 'icon:dice-six-faces-five'
import evilEyes from 'icon:evil-eyes'
import evilMinion from 'icon:evil-minion'
import fallingRocks from 'icon:falling-rocks'
import fetus from 'icon:fetus'
import flame from 'icon:flame'
import gooeyDaemon from 'icon:gooey-daemon'
import help from 'icon:help'
import hole from 'icon:hole'
import holyGrail from 'icon:holy-grail'
import hoodedFigure from 'icon:hooded-figure'
import hound from 'icon:hound'
import hourglass from 'icon:hourglass'
import impLaugh from 'icon:imp-laugh'
import lever from 'icon:lever'
import lightning from 'icon:lightning-storm'
import portal from 'icon:magic-portal'
import minotaur from 'icon:minotaur'
import eggs from 'icon:nest-eggs'
import padlock from 'icon:padlock'
import pentacle from 'icon:pentacle'
import star from 'icon:round-star'
import bones from 'icon:skull-crossed-bones'
import spirit from 'icon:spark-spirit'
import spectre from 'icon:spectre'
import stack from 'icon:stack'
import swordBrandish from 'icon:sword-brandish'
import teslaCoil from 'icon:tesla-coil'
import troglodyte from 'icon:troglodyte'
import warlockHood from 'icon:warlock-hood'
import waterDrop from 'icon:water-drop'
import wind from 'icon:wind-slap'
import witchFace from 'icon:witch-face'
import wolfHead from 'icon:wolf-head'
import type { IconKey, WarriorKind } from '../../../worker/games/claustrophobia/view.ts'

export const HUMAN_COLOUR = '#2b5788'
export const DEMON_COLOUR = '#7d1f1a'

export interface Look {
  icon: string
  colour: string
}

const demon = (icon: string): Look => ({ icon, colour: '#6b1f66' })

export const WARRIOR_LOOKS: Record<WarriorKind, Look> = {
  redeemer: { icon: cowled, colour: '#8a6412' },
  blade: { icon: swordBrandish, colour: '#1f6670' },
  brute: { icon: brute, colour: HUMAN_COLOUR },
  sicaria: { icon: cloakDagger, colour: '#3d6b34' },
  trog: { icon: troglodyte, colour: DEMON_COLOUR },
  'tough-trog': { icon: bullyMinion, colour: '#a3300f' },
  hellhound: { icon: hound, colour: '#9a4510' },
  cerberus: { icon: wolfHead, colour: '#9a4510' },
  'underground-hunter': demon(impLaugh),
  'demon-of-combat': demon(minotaur),
  'demon-of-cruelty': demon(devilMask),
  'demon-of-destruction': demon(evilMinion),
  'master-of-souls': demon(crownedSkull),
  'possessed-one': demon(cultist),
  sorcerer: demon(warlockHood),
  nurse: demon(witchFace),
  'haunting-demon': demon(spectre),
  'bloated-demon': demon(gooeyDaemon),
  'searching-demon': demon(hoodedFigure),
  condenser: { icon: teslaCoil, colour: '#4a4a58' },
}

const STONE = '#54493c'
const GOLD = '#8a6412'
const WATER = '#1d5f86'
const MAGIC = '#55338f'

export const TOKEN_LOOKS: Record<IconKey, Look> = {
  trail: { icon: wind, colour: WATER },
  hole: { icon: hole, colour: STONE },
  water: { icon: waterDrop, colour: WATER },
  'cave-in': { icon: fallingRocks, colour: STONE },
  teleport: { icon: evilEyes, colour: MAGIC },
  aura: { icon: aura, colour: GOLD },
  egg: { icon: eggs, colour: '#55661f' },
  fire: { icon: flame, colour: '#b23c0b' },
  treasure: { icon: chest, colour: GOLD },
  relic: { icon: holyGrail, colour: GOLD },
  corpse: { icon: bones, colour: STONE },
  portal: { icon: portal, colour: MAGIC },
  soul: { icon: spirit, colour: MAGIC },
  cage: { icon: cage, colour: STONE },
  baby: { icon: fetus, colour: DEMON_COLOUR },
  vase: { icon: amphora, colour: STONE },
  'full-vase': { icon: amphora, colour: WATER },
  'red-wall': { icon: brickWall, colour: DEMON_COLOUR },
  'blue-wall': { icon: brickWall, colour: WATER },
  'red-lever': { icon: lever, colour: DEMON_COLOUR },
  'blue-lever': { icon: lever, colour: WATER },
  seal: { icon: padlock, colour: GOLD },
  star: { icon: star, colour: GOLD },
  wind: { icon: wind, colour: STONE },
  ray: { icon: lightning, colour: MAGIC },
  die: { icon: die, colour: STONE },
  unknown: { icon: help, colour: STONE },
  threat: { icon: pentacle, colour: DEMON_COLOUR },
  tiles: { icon: stack, colour: STONE },
  cards: { icon: cardDraw, colour: STONE },
  score: { icon: star, colour: GOLD },
  hourglass: { icon: hourglass, colour: STONE },
}
