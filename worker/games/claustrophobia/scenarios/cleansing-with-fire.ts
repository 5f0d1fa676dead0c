import { addStartTile } from '../board/building.ts'
import { canStillExplore } from '../board/exploring.ts'
import { placeOf, tileName, tilesOfKind } from '../board/map.ts'
import { addToken, removeToken, tokensOfKind, tokensOn } from '../board/tokens.ts'
import { frontier, onTiles } from '../bot/destinations.ts'
import type { TileCard } from '../data/tiles.ts'
import { demonsWin, humansWin } from '../ending.ts'
import { scenario } from '../scenario.ts'
import type { GameState } from '../state.ts'
import { headcount, isHuman, nameOf, warriorsOfKind } from '../warriors/roster.ts'

const EGG_LAYERS = 3
const TILES_IN_PILE = 10
const FIRST_EIGHT: TileCard[] = [
  'stash-D',
  'stash-D',
  'lair-T',
  'lair-X',
  'sanctified-I',
  'fountain-T',
  'mechanism-T',
  'large-room-X',
]
const BURIED: TileCard[] = ['exit-X', 'stash-D']
const BOTTOM = 5
const EGGS = 'cleansing-with-fire/egg-layers'

interface Own {
  burnt: number
}

function humanOnExit(state: GameState): boolean {
  return tilesOfKind(state, 'exit').some((exit) => headcount(state, exit.id, 'human') > 0)
}

function allFound(state: GameState): boolean {
  return tilesOfKind(state, 'stash').length === EGG_LAYERS && tilesOfKind(state, 'exit').length > 0
}

export const cleansingWithFire = scenario<Own>({
  id: 'cleansing-with-fire',
  name: 'Cleansing with Fire',
  summary: 'Burn the three mothers of the brood, then find a way out. A short first game.',
  box: 'de-profundis',
  goal: 'The Humans must burn three egg-layers with a Brute, and then have a warrior on the Exit.',
  text:
    'The Humans start in the Pentacle Room. The pile has ten tiles: three dead-end Stashes, both ' +
    'Lairs, a Sanctified Zone, a Fountain, a Mechanism, the Large Room and the Exit. The Exit and ' +
    'at least one Stash are among the last five. Any result but the Humans’ goal is a win for the ' +
    'Demon player.',
  rulings:
    'A Human who is on the Exit already wins as the third egg-layer burns. The Demon player wins ' +
    'as soon as both Brutes are dead with an egg-layer left.',
  rules: {
    'egg-layers': {
      name: 'The Egg-Layers',
      text: 'Each Stash holds an egg-layer. It burns as soon as a Brute enters, and he may move on.',
      house: 'It also burns if the Brute is Exhausted, or is forced in.',
    },
    'swiss-cheese': {
      name: 'A Real Piece of Swiss Cheese',
      text:
        'A tile that would leave no unexplored opening goes under the pile, and a plain crossing ' +
        'is laid in its place. The last tile of the pile is laid in any case.',
      house: 'The crossings never run out.',
    },
  },
  // No game can reach Swiss Cheese with these tile shapes. Closing the map around a crossing takes
  // four tiles with two walls at a right angle, and the pile has three.
  sightings: [EGGS],
  tokens: {
    'egg-layer': { name: 'Egg-layer', icon: 'egg', topic: EGGS },
    ashes: { name: 'Burnt egg-layer', icon: 'fire', topic: EGGS },
  },

  humans: [
    { kind: 'redeemer', kit: ['courage', 'gather'] },
    { kind: 'blade', kit: ['blunderbuss'] },
    { kind: 'brute', kit: ['shield'] },
    { kind: 'brute' },
  ],
  advantages: 1,
  threat: 6,
  without: ['lost', 'map'],
  own: () => ({ burnt: 0 }),
  setUp(turn) {
    const top = turn.shuffle('tiles', FIRST_EIGHT)
    const bottom = [...top.splice(TILES_IN_PILE - BOTTOM), ...BURIED]
    turn.state.piles.main = [...top, ...turn.shuffle('tiles', bottom)]
    addStartTile(turn.state, 'pentacle')
  },
  buried: { depth: BOTTOM, tiles: BURIED },

  fits: (state, _laying, _openings, usual) => usual || state.piles.main?.length === 0,
  misfit: () => 'bury',
  onLaid({ state }, tile) {
    if (tile.kind === 'stash') addToken(state, 'egg-layer', tile.id)
  },
  onEnter(turn, warrior, tile) {
    const { state } = turn
    const [eggLayer] = tokensOn(state, tile.id, 'egg-layer')
    if (!eggLayer || warrior.kind !== 'brute') return
    removeToken(state, eggLayer)
    addToken(state, 'ashes', tile.id)
    state.own.burnt++
    turn.log(`${nameOf(warrior)} burns the egg-layer in ${tileName(tile)}.`, {
      piece: warrior.id,
      place: placeOf(tile.id),
      topic: EGGS,
    })
  },

  verdict(state) {
    const allBurnt = state.own.burnt === EGG_LAYERS
    if (allBurnt && humanOnExit(state))
      return humansWin('the brood is burnt and the way out is found')
    if (!allBurnt && warriorsOfKind(state, 'brute').length === 0)
      return demonsWin('both torches are out')
    return canStillExplore(state) || allFound(state) ? null : demonsWin('the tunnels lead nowhere')
  },
  progress: (state) => [
    `Egg-layers burnt: ${state.own.burnt} of ${EGG_LAYERS}`,
    tilesOfKind(state, 'exit').length > 0 ? 'The Exit is found' : 'The Exit is not found yet',
  ],

  guide: {
    progress: (state) =>
      0.55 * (1 - (state.piles.main?.length ?? 0) / TILES_IN_PILE) +
      (0.4 * state.own.burnt) / EGG_LAYERS,
    destinations(state, warrior) {
      if (!isHuman(warrior)) return undefined
      const eggs = tokensOfKind(state, 'egg-layer').map(({ tile }) => ({ tile }))
      if (warrior.kind === 'brute' && eggs.length > 0) return eggs
      return allFound(state) ? onTiles(tilesOfKind(state, 'exit')) : frontier(state)
    },
    worth: (state, { kind }) => (kind === 'brute' && state.own.burnt < EGG_LAYERS ? 1.4 : 1),
  },
})
