import bat from 'icon:bat'
import boots from 'icon:boot-prints'
import bowman from 'icon:bowman'
import coffin from 'icon:coffin'
import bones from 'icon:crossed-bones'
import swords from 'icon:crossed-swords'
import dwarf from 'icon:dwarf-face'
import elf from 'icon:elf-helmet'
import fountain from 'icon:fountain'
import goblin from 'icon:goblin'
import barbarian from 'icon:horned-helm'
import imp from 'icon:imp-laugh'
import lantern from 'icon:lantern-flame'
import bars from 'icon:linked-rings'
import spider from 'icon:long-legged-spider'
import minotaur from 'icon:minotaur'
import idol from 'icon:moai'
import orc from 'icon:orc-head'
import bolt from 'icon:power-lightning'
import rat from 'icon:rat'
import potion from 'icon:round-potion'
import skaven from 'icon:seated-mouse'
import spears from 'icon:spears'
import dragon from 'icon:spiked-dragon-head'
import wizard from 'icon:wizard-face'
import type {
  DungeonCard,
  MonsterKind,
  WarriorId,
} from '../../../worker/games/warhammer-quest/view.ts'

export const ICONS = { lantern, bolt, potion, boots }

interface Look {
  icon: string
  colour: string
}

export const WARRIOR_LOOKS: Record<WarriorId, Look> = {
  barbarian: { icon: barbarian, colour: '#9a5a1c' },
  elf: { icon: elf, colour: '#20766b' },
  wizard: { icon: wizard, colour: '#5b46a8' },
  dwarf: { icon: dwarf, colour: '#2d5f9e' },
}

export const MONSTER_LOOKS: Record<MonsterKind, Look> = {
  snotling: { icon: imp, colour: '#56691f' },
  bat: { icon: bat, colour: '#45304f' },
  spider: { icon: spider, colour: '#33302e' },
  spearman: { icon: spears, colour: '#4d6420' },
  'goblin-archer': { icon: goblin, colour: '#5f6a1c' },
  rat: { icon: rat, colour: '#5e4636' },
  skaven: { icon: skaven, colour: '#6d3a26' },
  orc: { icon: orc, colour: '#2c5524' },
  'orc-archer': { icon: bowman, colour: '#2c5524' },
  minotaur: { icon: minotaur, colour: '#8c1d18' },
}

/** Each section's stone, and what is carved in its floor or stands on its blocks. */
export const SECTION_LOOKS: Partial<Record<DungeonCard, Partial<Look>>> = {
  'guard-room': { colour: '#7a6648', icon: swords },
  'torture-chamber': { colour: '#7c4f44', icon: spears },
  'dungeon-cell': { colour: '#5f6a66', icon: bars },
  'well-of-doom': { colour: '#4f6870', icon: fountain },
  'circle-of-power': { colour: '#675a7e', icon: bolt },
  'monsters-lair': { colour: '#6b6a44', icon: bones },
  'into-the-dark': { colour: '#4c4668' },
  'dead-end': { colour: '#75634f' },
  'fighting-pit': { colour: '#86694a', icon: bones },
  firechasm: { colour: '#75493a', icon: dragon },
  'fountain-of-light': { colour: '#5a7c84', icon: fountain },
  'tomb-chamber': { colour: '#62626f', icon: coffin },
  'idol-chamber': { colour: '#80683c', icon: idol },
}
