import barbute from 'icon:barbute'
import battleAxe from 'icon:battle-axe'
import bowArrow from 'icon:bow-arrow'
import breastplate from 'icon:breastplate'
import chainMail from 'icon:chain-mail'
import crescentStaff from 'icon:crescent-staff'
import crystalBall from 'icon:crystal-ball'
import fairyWand from 'icon:fairy-wand'
import feather from 'icon:feather'
import gladius from 'icon:gladius'
import highShot from 'icon:high-shot'
import honeycomb from 'icon:honeycomb'
import legArmor from 'icon:leg-armor'
import mirrorMirror from 'icon:mirror-mirror'
import plainDagger from 'icon:plain-dagger'
import ring from 'icon:ring'
import roundPotion from 'icon:round-potion'
import roundShield from 'icon:round-shield'
import sandal from 'icon:sandal'
import scythe from 'icon:scythe'
import shirt from 'icon:shirt'
import sling from 'icon:sling'
import swapBag from 'icon:swap-bag'
import thrownSpear from 'icon:thrown-spear'
import trident from 'icon:trident'
import twoCoins from 'icon:two-coins'
import wingfoot from 'icon:wingfoot'
import type { ItemId } from '../../../worker/games/helden-in-der-unterwelt/view.ts'

export const ITEM_ICONS: Record<ItemId, string> = {
  scythe,
  bow: highShot,
  staff: crescentStaff,
  trident,
  mail: chainMail,
  sword: gladius,
  sling,
  wand: fairyWand,
  dagger: plainDagger,
  javelin: thrownSpear,
  ring,
  'black-axe': battleAxe,
  'black-bow': bowArrow,
  'black-orb': crystalBall,
  'bronze-cuirass': breastplate,
  'linen-armour': shirt,
  shield: roundShield,
  helmet: barbute,
  greaves: legArmor,
  nectar: roundPotion,
  ambrosia: honeycomb,
  counsel: feather,
  shoes: wingfoot,
  mirror: mirrorMirror,
  sandals: sandal,
  'small-bag': twoCoins,
  'large-bag': swapBag,
}
