import ankh from 'icon:ankh'
import bandageRoll from 'icon:bandage-roll'
import barbedSpear from 'icon:barbed-spear'
import bellShield from 'icon:bell-shield'
import blackKnightHelm from 'icon:black-knight-helm'
import bowArrow from 'icon:bow-arrow'
import burningMeteor from 'icon:burning-meteor'
import cape from 'icon:cape'
import chaliceDrops from 'icon:chalice-drops'
import checkedShield from 'icon:checked-shield'
import chestArmor from 'icon:chest-armor'
import claw from 'icon:claw'
import clover from 'icon:clover'
import crystalBall from 'icon:crystal-ball'
import diamondRing from 'icon:diamond-ring'
import evilHand from 'icon:evil-hand'
import featheredWing from 'icon:feathered-wing'
import flangedMace from 'icon:flanged-mace'
import gemPendant from 'icon:gem-pendant'
import griffinShield from 'icon:griffin-shield'
import healing from 'icon:healing'
import healingShield from 'icon:healing-shield'
import heartPlus from 'icon:heart-plus'
import hole from 'icon:hole'
import hourglass from 'icon:hourglass'
import incense from 'icon:incense'
import key from 'icon:key'
import knockedOutStars from 'icon:knocked-out-stars'
import lanternFlame from 'icon:lantern-flame'
import lasso from 'icon:lasso'
import lifeTap from 'icon:life-tap'
import muscleUp from 'icon:muscle-up'
import pointing from 'icon:pointing'
import powderBag from 'icon:powder-bag'
import powerLightning from 'icon:power-lightning'
import ring from 'icon:ring'
import roundPotion from 'icon:round-potion'
import scrollUnfurled from 'icon:scroll-unfurled'
import shieldReflect from 'icon:shield-reflect'
import snowflake1 from 'icon:snowflake-1'
import spiralBottle from 'icon:spiral-bottle'
import stoneBlock from 'icon:stone-block'
import stoneTablet from 'icon:stone-tablet'
import sunrise from 'icon:sunrise'
import twoCoins from 'icon:two-coins'
import unlitBomb from 'icon:unlit-bomb'
import type { ItemId, SpellId } from '../../../worker/games/warhammer-quest/view.ts'

/** The Wizard holds one spell of each deck: attack, defence and healing. */
export const SPELL_COLOURS = ['#8c2f1d', '#2d4f86', '#2b6a42']

export const SPELL_ICONS: Record<SpellId, string> = {
  'ogre-strength': muscleUp,
  'lightning-bolt': powerLightning,
  fireball: burningMeteor,
  freeze: snowflake1,
  'pit-of-despair': hole,
  confuse: knockedOutStars,
  levitate: featheredWing,
  rebound: shieldReflect,
  'iron-skin': chestArmor,
  shield: bellShield,
  'healing-hands': healing,
  'heal-wounds': heartPlus,
  'life-force': lifeTap,
  lifebringer: sunrise,
  resurrection: ankh,
}

const ITEM_ICONS: Record<string, string> = {
  lantern: lanternFlame,
  rope: lasso,
  key: key,
  'healing-potion': roundPotion,
  bandages: bandageRoll,
  'healers-bandages': bandageRoll,
  'hand-of-death': evilHand,
  'amulet-of-power': gemPendant,
  'arrows-of-death': bowArrow,
  'chalice-of-fate': chaliceDrops,
  deathstone: stoneTablet,
  'dragon-shield': griffinShield,
  'enchanted-shield': checkedShield,
  'finger-of-doom': pointing,
  firebomb: unlitBomb,
  'flash-powder': powderBag,
  'fur-cloak': cape,
  'healing-salve': heartPlus,
  'hell-mace': flangedMace,
  'incense-of-healing': incense,
  'invisibility-ring': ring,
  'lightning-fire-ring': diamondRing,
  'lucky-talisman': clover,
  'magic-potion': spiralBottle,
  'orb-of-might': crystalBall,
  'quake-scroll': scrollUnfurled,
  'shield-of-deliverance': healingShield,
  spear: barbedSpear,
  'talon-of-death': claw,
  'time-freezing-ring': hourglass,
  gold: twoCoins,
  'potion-of-healing': roundPotion,
  'keen-whetstone': stoneBlock,
  'iron-helm': blackKnightHelm,
}

export function itemIcon(id: ItemId): string {
  return ITEM_ICONS[id] ?? twoCoins
}
