import angryEyes from 'icon:angry-eyes'
import batwingEmblem from 'icon:batwing-emblem'
import bowman from 'icon:bowman'
import cobra from 'icon:cobra'
import cobweb from 'icon:cobweb'
import cyclops from 'icon:cyclops'
import deathSkull from 'icon:death-skull'
import dominoMask from 'icon:domino-mask'
import egyptianSphinx from 'icon:egyptian-sphinx'
import fallingRocks from 'icon:falling-rocks'
import fist from 'icon:fist'
import fleurDeLys from 'icon:fleur-de-lys'
import floatingGhost from 'icon:floating-ghost'
import grimReaper from 'icon:grim-reaper'
import hadesSymbol from 'icon:hades-symbol'
import harpy from 'icon:harpy'
import hound from 'icon:hound'
import hourglass from 'icon:hourglass'
import hydra from 'icon:hydra'
import impLaugh from 'icon:imp-laugh'
import lion from 'icon:lion'
import mermaid from 'icon:mermaid'
import moon from 'icon:moon'
import musicalNotes from 'icon:musical-notes'
import paddles from 'icon:paddles'
import pentacle from 'icon:pentacle'
import push from 'icon:push'
import scales from 'icon:scales'
import seaSerpent from 'icon:sea-serpent'
import shadowFollower from 'icon:shadow-follower'
import shinyApple from 'icon:shiny-apple'
import sleepy from 'icon:sleepy'
import snakeTongue from 'icon:snake-tongue'
import stoneWheel from 'icon:stone-wheel'
import well from 'icon:well'
import whip from 'icon:whip'
import wingedEmblem from 'icon:winged-emblem'
import type { MarkerId } from '../../../worker/games/helden-in-der-unterwelt/view.ts'

export const MARKER_ICONS: Record<MarkerId, string> = {
  well,
  demon: impLaugh,
  hypnos: sleepy,
  hermes: wingedEmblem,
  hecate: moon,
  orion: bowman,
  thanatos: grimReaper,
  hades: hadesSymbol,
  persephone: fleurDeLys,
  eurydice: musicalNotes,
  'lost-soul': floatingGhost,
  scales,
  oar: paddles,
  wrath: fist,
  envy: angryEyes,
  deceit: dominoMask,
  cyclops,
  chimera: lion,
  empusa: batwingEmblem,
  echidna: seaSerpent,
  typhon: hydra,
  rockfall: fallingRocks,
  net: cobweb,
  'binding-circle': pentacle,
  sisyphus: push,
  ixion: stoneWheel,
  tantalus: shinyApple,
  cronus: hourglass,
  shade: shadowFollower,
  skeleton: deathSkull,
  harpy,
  siren: mermaid,
  fury: whip,
  sphinx: egyptianSphinx,
  lamia: snakeTongue,
  cerberus: hound,
  gorgon: cobra,
}
