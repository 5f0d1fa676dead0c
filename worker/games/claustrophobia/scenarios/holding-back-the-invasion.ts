import { addStartTile } from '../board/building.ts'
import { canStillExplore } from '../board/exploring.ts'
import { placeOf, tileOf, tilesOfKind } from '../board/map.ts'
import { addToken, spendToken, tokensOn } from '../board/tokens.ts'
import { onTiles } from '../bot/destinations.ts'
import { demonsWin, humansWin } from '../ending.ts'
import { scenario } from '../scenario.ts'
import type { GameState } from '../state.ts'
import { isHuman, nameOf } from '../warriors/roster.ts'
import { drawnShare, type Layer, stackPile } from './short-pile.ts'

const BLOWS = 3
const ABOVE = 12
const BESIDE = 3
const PILE: Layer[] = [{ random: ABOVE }, { random: BESIDE, with: ['pentacle-X'] }]
const GATE = 'holding-back-the-invasion/gate'

interface Own {
  blows: number
}

function gateFound(state: GameState): boolean {
  return tilesOfKind(state, 'pentacle').length > 0
}

export const holdingBackTheInvasion = scenario<Own>({
  id: 'holding-back-the-invasion',
  name: 'Holding Back the Invasion',
  summary: 'Find the gate through which the horde is coming, and break it.',
  box: 'base',
  house: true,
  goal: `The Humans must find the Pentacle Room and spend ${BLOWS} combat actions there to break its gate.`,
  text:
    `The Humans start on the Exit. The pile has ${ABOVE} random tiles on top of the Pentacle Room, ` +
    `which is shuffled with ${BESIDE} more. Any result but the Humans’ goal is a win for the Demon player.`,
  rules: {
    gate: {
      name: 'The Gate',
      text:
        'A Human in the Pentacle Room with CBT 1 or more may strike the gate in place of an attack. ' +
        `No die is rolled, and enemies do not prevent it. ${BLOWS} blows break it, whoever deals ` +
        'them and whenever. Its token shows how many are still needed.',
    },
  },
  sightings: [GATE],
  tokens: { gate: { name: 'Gate of Hell', icon: 'portal', topic: GATE } },

  humans: [
    { kind: 'redeemer', kit: ['smite', 'gather'] },
    { kind: 'blade', kit: ['blunderbuss'] },
    { kind: 'blade' },
    { kind: 'brute', kit: ['shield'] },
    { kind: 'brute' },
  ],
  advantages: 2,
  threat: 8,
  demons: ['demon-of-combat', 'demon-of-combat'],
  own: () => ({ blows: 0 }),
  setUp(turn) {
    stackPile(turn, PILE)
    addStartTile(turn.state, 'exit')
  },
  needs: ['pentacle'],
  buried: { depth: BESIDE + 1, tiles: ['pentacle-X'] },

  onLaid({ state }, tile) {
    if (tile.kind === 'pentacle') addToken(state, 'gate', tile.id, { count: BLOWS })
  },
  actions(state, warrior) {
    if (!isHuman(warrior) || tileOf(state, warrior).kind !== 'pentacle') return []
    return tokensOn(state, warrior.tile, 'gate').map((gate) => ({
      id: `${warrior.id}-strike-gate`,
      label: `${nameOf(warrior)} strikes the gate`,
      target: gate.id,
      uses: 'combat-action',
      worth: 25,
      run: (turn) => {
        spendToken(state, gate)
        state.own.blows++
        turn.log(`${nameOf(warrior)} strikes the gate: blow ${state.own.blows} of ${BLOWS}.`, {
          piece: warrior.id,
          place: placeOf(warrior.tile),
          topic: GATE,
        })
      },
    }))
  },

  verdict(state) {
    if (state.own.blows === BLOWS) return humansWin('the gate is broken')
    return gateFound(state) || canStillExplore(state) ? null : demonsWin('the tunnels lead nowhere')
  },
  progress: (state) => [
    gateFound(state) ? 'The Pentacle Room is found' : 'The Pentacle Room is not found yet',
    `Blows to the gate: ${state.own.blows} of ${BLOWS}`,
  ],

  guide: {
    progress: (state) =>
      gateFound(state) ? 0.75 + (0.25 * state.own.blows) / BLOWS : 0.7 * drawnShare(state, PILE),
    destinations: (state, warrior) =>
      isHuman(warrior) && gateFound(state) ? onTiles(tilesOfKind(state, 'pentacle')) : undefined,
  },
})
