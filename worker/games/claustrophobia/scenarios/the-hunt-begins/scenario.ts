import { sameCell } from '../../../../engine/geometry/grid.ts'
import { type Openings, opposite } from '../../../../engine/geometry/tiles.ts'
import { addTiles, boxWithout } from '../../board/building.ts'
import { cellOf, cellsOpened } from '../../board/laying.ts'
import { cellBeyond, type Distances, unexploredOpenings } from '../../board/map.ts'
import { isIn, mayYetJoin, regionOf } from '../../board/prospects.ts'
import { addToHeap, addToken, tokensOfKind } from '../../board/tokens.ts'
import { onEach } from '../../cards/card-rule.ts'
import { kindOf, shapeOf, type TileCard } from '../../data/tiles.ts'
import { demonsWin, humansWin } from '../../ending.ts'
import { scenario } from '../../scenario.ts'
import { chooseObject } from '../../set-up-choices.ts'
import type { GameState, Laying } from '../../state.ts'
import {
  addWarrior,
  findWarrior,
  humans,
  isHuman,
  isTrog,
  warriorById,
  warriorsOfKind,
} from '../../warriors/roster.ts'
import {
  CLEAN_DEATHS,
  CORPSES,
  corpsesLying,
  earsToSpare,
  gather,
  gatherActions,
  livingTrogs,
  NURSE,
  type Own,
  rebirthChoices,
  TO_GATHER,
} from './corpses.ts'
import {
  collectPortal,
  ESCAPING,
  escapeActions,
  isGate,
  PORTAL_PRICE,
  PORTALS,
  portalChoices,
  portalExits,
} from './gates.ts'
import { guide } from './guide.ts'

const EXIT = 1
const LAIR = 7
const BOARD: Parameters<typeof addTiles>[1] = [
  ['exit', 0, 0, 'NESW'],
  ['plain', -2, 0, 'ES'],
  ['plain', 2, 0, 'SW'],
  ['mechanism', -2, -1, 'NW'],
  ['mechanism', 2, -1, 'NES'],
  ['mechanism', 0, -2, 'NS'],
  ['lair', 0, 5, 'NESW'],
  ['plain', -1, 5, 'ESW'],
  ['plain', 1, 5, 'ESW'],
  ['plain', 0, 4, 'NESW'],
  ['plain', -1, 0, 'EW'],
  ['plain', 1, 0, 'EW'],
  ['hungry', 0, -1, 'NS'],
]
const ON_THE_BOARD: TileCard[] = [
  'exit-X',
  'mechanism-T',
  'lair-X',
  'plain-T',
  'plain-T',
  'plain-X',
]
const TROG_TILES = [LAIR, LAIR, 8, 8, 8, 9, 9, 9, 10, 10, 10]

function belongsInPile(card: TileCard): boolean {
  return ['T', 'X'].includes(shapeOf(card)) || kindOf(card) === 'fog' || card === 'stash-D'
}

function facesTheEnemy(state: GameState, laying: Laying, openings: Openings): boolean {
  const explorer = findWarrior(state, laying.warrior)
  const isFork = laying.card !== null && shapeOf(laying.card) === 'T'
  return !isFork || openings.includes(explorer && isHuman(explorer) ? 'N' : 'S')
}

/** Until the two parts of the map meet, each must keep an opening to grow from. */
function isolatesNobody(state: GameState, laying: Laying, openings: Openings): boolean {
  const regions = [regionOf(state, EXIT), regionOf(state, LAIR)]
  const cell = cellOf(state, laying)
  const ways = unexploredOpenings(state).map((opening) => ({
    ...opening,
    covered: sameCell(cellBeyond(state, opening), cell),
  }))
  const joins = (region: Distances): boolean =>
    ways.some(
      (way) => isIn(region, way.tile) && way.covered && openings.includes(opposite(way.side)),
    )
  const staysOpen = (region: Distances): boolean =>
    ways.some((way) => isIn(region, way.tile) && !way.covered) ||
    (joins(region) && cellsOpened(state, laying, openings).length > 0)
  return regions.every(joins) || regions.every(staysOpen)
}

function isStalemate(state: GameState<Own>): boolean {
  if (state.own.portals > 0 || tokensOfKind(state, 'portal').length > 0) return false
  const prey = [...livingTrogs(state), ...tokensOfKind(state, 'corpse')]
  return !humans(state).some((human) =>
    prey.some(({ tile }) => mayYetJoin(state, human.tile, tile)),
  )
}

export const theHuntBegins = scenario<Own>({
  id: 'the-hunt-begins',
  name: 'The Hunt Begins',
  summary: 'For once the troglodytes are the prey. Take six of them before the nest slips away.',
  box: 'de-profundis',
  goal: `The Humans must gather ${TO_GATHER} troglodyte corpses.`,
  text:
    'The Human player picks two Objects, but not the Necklace of Ears. The Humans start on the ' +
    'Exit, with three Mechanisms behind them. To the north, and not yet joined to them, the Nurse and eleven ' +
    'troglodytes hold the Lair and the three tiles around it. The pile has the 18 remaining forks, ' +
    'crossings, Fogs and Stashes, and the Stashes do nothing. Any result but the Humans’ goal is a ' +
    'win for the Demon player.',
  rulings:
    'The shape of the starting map is ours. The Nurse takes up a place on the Lair, which leaves ' +
    'one way to set out the troglodytes: two with her and three on each other tile. The Demon ' +
    'player wins as soon as too few troglodytes and corpses are left.',
  rules: {
    corpses: {
      name: 'Corpses',
      text:
        'A troglodyte leaves a corpse if it dies hand to hand, in a Suicide Attack or by a ' +
        'Sanctified Zone, but not by a Gift, a shot or a Grenade. A Human who begins an activation ' +
        'on a tile with no demonic warrior gathers all the corpses there.',
      house:
        'A Belt of Explosives leaves none. Gathering happens by itself, even for an Exhausted ' +
        'Human, and what is gathered is never lost.',
    },
    nurse: {
      name: 'The Nurse returns',
      text:
        'In any Threat Phase after her death, the Nurse may take the place of a troglodyte, for ' +
        'free. It becomes a corpse. She never comes by the Demonic Well.',
      house: 'She leaves no corpse of her own.',
    },
    exploring: {
      name: 'We Must Escape',
      text:
        'Both sides explore, and each turns the other’s tiles. A fork must have an opening ' +
        'towards the enemy’s end of the map. A tile that would seal off either side is discarded.',
      house: 'The enemy’s end is north for the Humans, and south for the Demon player.',
    },
    'limited-numbers': {
      name: 'In Limited Numbers',
      text:
        'No new troglodyte ever appears: none can be bought, and a 5 in a Trapped Tunnel does ' +
        'nothing. The Tough Troglodyte card makes one that is in play tough.',
    },
    portals: {
      name: 'Another Dimension',
      text:
        'Each Mechanism starts with a portal, which the Demon player takes when any warrior ' +
        `enters. In his turn he may pay ${PORTAL_PRICE} TP to put one for good on any tile but a ` +
        'Mechanism. For 1 MVT, any warrior goes from one portal to any other.',
      house:
        'Blocking, Impressive and Tunnel Size apply. A portal that still lies on a Mechanism can ' +
        'be travelled to, and is taken on arrival.',
    },
    escaping: {
      name: 'They’re Escaping!',
      text:
        'Mechanisms give no dice here. A troglodyte on one may pay 1 MVT to leave the game, and an ' +
        'Impressive Human cannot stop it. No hole token or Teleport mark may go on one.',
      house: 'Blocking still applies.',
    },
  },
  sightings: [CORPSES, NURSE, PORTALS, ESCAPING],
  tokens: {
    corpse: { name: 'Troglodyte corpse', icon: 'corpse', topic: CORPSES },
    portal: { name: 'Magic portal', icon: 'portal', topic: PORTALS },
  },

  humans: [
    { kind: 'redeemer', kit: ['anger', 'consecration'] },
    { kind: 'blade' },
    { kind: 'blade' },
    { kind: 'brute' },
    { kind: 'brute' },
  ],
  advantages: 2,
  threat: 4,
  inert: ['mechanism'],
  events: {
    'tough-trog': {
      when: ['threat'],
      aims: (state) => onEach(warriorsOfKind(state, 'trog')),
      resolve: ({ state }, { target }) => {
        warriorById(state, target).kind = 'tough-trog'
      },
    },
  },
  own: () => ({ gathered: 0, portals: 0 }),
  setUp(turn) {
    const { state } = turn
    for (const gate of addTiles(state, BOARD).filter(isGate)) addToken(state, 'portal', gate.id)
    addWarrior(state, 'nurse', LAIR, { id: 'nurse' })
    for (const tile of TROG_TILES) addWarrior(state, 'trog', tile)
    state.piles.main = turn.shuffle('tiles', boxWithout(state, ON_THE_BOARD).filter(belongsInPile))
    turn.next(chooseObject({ except: ['necklace'] }), chooseObject({ except: ['necklace'] }))
  },

  mayExplore: () => true,
  fits(state, laying, openings, usual) {
    if (!facesTheEnemy(state, laying, openings)) return false
    return isIn(regionOf(state, EXIT), LAIR) ? usual : isolatesNobody(state, laying, openings)
  },
  trogsAppear: () => false,
  mayMark: (_, tile) => !isGate(tile),
  shortcuts: portalExits,
  onEnter: (turn, _, tile) => collectPortal(turn, tile),
  onKill({ state }, victim, { cause }) {
    if (isTrog(victim) && CLEAN_DEATHS.includes(cause)) addToHeap(state, 'corpse', victim.tile, 1)
  },
  onActivationStart: gather,
  actions: (state, warrior) => [...gatherActions(state, warrior), ...escapeActions(state, warrior)],
  amend(state, moment, choices) {
    if (moment === 'spawning')
      return [...rebirthChoices(state), ...portalChoices(state), ...choices]
    return moment === 'demon-action' ? [...portalChoices(state), ...choices] : choices
  },

  verdict(state) {
    if (state.own.gathered >= TO_GATHER) return humansWin('they have the ears for their talisman')
    if (earsToSpare(state) < 0) return demonsWin('too few troglodytes are left to hunt')
    const cutOff = state.phase === 'initiative' && isStalemate(state)
    return cutOff ? demonsWin('no way leads to the nest') : null
  },
  progress: (state) => [
    `Corpses gathered: ${state.own.gathered} of ${TO_GATHER}`,
    `Corpses lying: ${corpsesLying(state)}`,
    `Troglodytes alive: ${livingTrogs(state).length}`,
  ],
  counters: ({ own }) => [
    {
      id: 'gathered',
      name: 'Corpses gathered',
      icon: 'corpse',
      topic: CORPSES,
      value: own.gathered,
      of: TO_GATHER,
    },
    {
      id: 'portals',
      name: 'Portals to place',
      icon: 'portal',
      topic: PORTALS,
      value: own.portals,
      of: null,
    },
  ],
  guide,
})
