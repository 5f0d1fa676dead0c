import ancientColumns from 'icon:ancient-columns'
import anvil from 'icon:anvil'
import arena from 'icon:arena'
import bat from 'icon:bat'
import bowArrow from 'icon:bow-arrow'
import brokenWall from 'icon:broken-wall'
import cliffCrossing from 'icon:cliff-crossing'
import coffin from 'icon:coffin'
import crossedBones from 'icon:crossed-bones'
import crystalBall from 'icon:crystal-ball'
import crystalCluster from 'icon:crystal-cluster'
import eclipse from 'icon:eclipse'
import fire from 'icon:fire'
import flame from 'icon:flame'
import grass from 'icon:grass'
import key from 'icon:key'
import oat from 'icon:oat'
import padlock from 'icon:padlock'
import pineTree from 'icon:pine-tree'
import sailboat from 'icon:sailboat'
import scales from 'icon:scales'
import snowflake1 from 'icon:snowflake-1'
import stairs from 'icon:stairs'
import stalactites from 'icon:stalactites'
import starAltar from 'icon:star-altar'
import stoneBridge from 'icon:stone-bridge'
import stoneThrone from 'icon:stone-throne'
import sunrise from 'icon:sunrise'
import tombstone from 'icon:tombstone'
import tripleGate from 'icon:triple-gate'
import twoCoins from 'icon:two-coins'
import vortex from 'icon:vortex'
import waterDrop from 'icon:water-drop'
import type { TileId } from '../../../worker/games/helden-in-der-unterwelt/view.ts'

/** What is drawn on a cavern's floor. Passageways and plain waters have nothing. */
export const LANDMARKS: Partial<Record<TileId, string>> = {
  chaos: vortex,
  'house-of-hades': stoneThrone,
  tartarus: flame,
  elysium: sunrise,
  'asphodel-meadows': grass,
  'hall-of-judges': scales,
  arena,
  'hunting-ground': bowArrow,
  oracle: crystalBall,
  treasury: twoCoins,
  ferry: sailboat,
  spring: waterDrop,
  cocytus: snowflake1,
  phlegethon: fire,
  erebus: eclipse,
  marsh: oat,
  'poplar-grove': pineTree,
  slope: stairs,
  'pillared-hall': ancientColumns,
  'ash-plain': tombstone,
  'great-cave': stalactites,
  crypt: coffin,
  grotto: crystalCluster,
  ossuary: crossedBones,
  forge: anvil,
  ruin: brokenWall,
  bridge: stoneBridge,
  gorge: cliffCrossing,
  'bronze-gate': tripleGate,
  ledge: bat,
  altar: starAltar,
  vault: key,
  dungeon: padlock,
}
