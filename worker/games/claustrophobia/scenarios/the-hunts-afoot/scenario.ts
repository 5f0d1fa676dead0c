import { addTiles, boxWithout } from '../../board/building.ts'
import { canStillExplore } from '../../board/exploring.ts'
import { tileName, tileOf, tilesOfKind } from '../../board/map.ts'
import { addToken, carriedBy, isCarrier, tokensOfKind } from '../../board/tokens.ts'
import { drawAdvantages, drawEvents } from '../../cards/hands.ts'
import { groupOf, membersOf } from '../../combat/attacks.ts'
import type { GiftId } from '../../data/kit.ts'
import { kindOf, shapeOf, type TileCard } from '../../data/tiles.ts'
import { demonsWin, humansWin } from '../../ending.ts'
import { giveDie } from '../../phases/initiative.ts'
import { scenario } from '../../scenario.ts'
import { chooseKit } from '../../set-up-choices.ts'
import type { GameState, Tile, Warrior } from '../../state.ts'
import type { GameChoice, GameTurn } from '../../steps.ts'
import {
  addMark,
  addWarrior,
  humans,
  isHuman,
  nameOf,
  rankOf,
  warriorById,
  warriorsOf,
} from '../../warriors/roster.ts'
import { CAVE_IN, CBT_TO_CLEAR, clearingActions, isCavedIn, sacrificeChoices } from './cave-in.ts'
import { guide, partsHeld } from './guide.ts'
import {
  ARTIFACT,
  isEscorted,
  LOST_PARTS,
  MOST_CARRIED,
  type Own,
  offerSpoils,
  partActions,
  takingParts,
  vanishIntoLair,
} from './parts.ts'

const PARTS_TO_WIN = 2
const OPENING_DIE = 6
const LEAST_DEF_IN_STENCH = 3
const GIFTS: GiftId[] = ['smite', 'courage', 'protection', 'ritual', 'consecration', 'blessing']
const UPPER = { random: 8, fixed: ['hole-T', 'pentacle-X'] satisfies TileCard[] }
const LOWER = { random: 2, fixed: ['exit-X', 'lair-X'] satisfies TileCard[] }
const WINDS = 'the-hunts-afoot/winds'
const STASHES = 'the-hunts-afoot/stashes'

function mayBeDrawn(card: TileCard): boolean {
  if (shapeOf(card) === 'D') return card === 'stash-D'
  return !['hole', 'lair', 'pentacle', 'exit'].includes(kindOf(card))
}

function stackTiles(turn: GameTurn): void {
  const { state } = turn
  const box = boxWithout(state, ['large-room-X', 'plain-X', 'plain-T', 'plain-T'])
  const spare = turn.shuffle('tiles', box.filter(mayBeDrawn))
  const main = [UPPER, LOWER].flatMap(({ random, fixed }) =>
    turn.shuffle('tiles', [...spare.splice(0, random), ...fixed]),
  )
  state.piles = { main, spare }
}

function partsOnExit(state: GameState): number {
  return tokensOfKind(state, 'part').filter((part) => tileOf(state, part).kind === 'exit').length
}

/** The game ends the instant that the parts are there, so no move leads on across the Exit. */
function winsOn(state: GameState, warrior: Warrior, tile: Tile): boolean {
  if (tile.kind !== 'exit') return false
  return partsOnExit(state) + carriedBy(state, warrior).length >= PARTS_TO_WIN
}

function isUnopenedStash(tile: Tile): boolean {
  return tile.kind === 'stash' && !tile.spent
}

function windFor(warrior: Warrior): string {
  if (isHuman(warrior)) return 'stench'
  return rankOf(warrior) === 'demon' ? 'gust' : 'gale'
}

function catchWind(turn: GameTurn, warrior: Warrior): void {
  const wind = windFor(warrior)
  if (tileOf(turn.state, warrior).kind !== 'pentacle' || warrior.marks.includes(wind)) return
  addMark(warrior, wind)
  turn.log(`The Winds of Hell seize ${nameOf(warrior)}.`, { piece: warrior.id, topic: WINDS })
}

function aimsPastEscort(state: GameState, { intent }: GameChoice<Own>): boolean {
  if (intent?.type === 'event' && intent.card === 'suicide') {
    return isEscorted(state, warriorById(state, intent.aim.piece))
  }
  if (intent?.type !== 'attack') return false
  return membersOf(state, groupOf(state, intent.target)).every((one) => isEscorted(state, one))
}

export const theHuntsAfoot = scenario<Own>({
  id: 'the-hunts-afoot',
  name: 'The Hunt’s Afoot',
  summary: 'Thieves flee with a holy machine in three crates. Its sequel is The Forge.',
  box: 'de-profundis',
  goal: `The Humans must get ${PARTS_TO_WIN} of the three parts of the artifact onto the Exit.`,
  text:
    'The Redeemer picks two of six Gifts. The Humans start in the Large Room, each on line 6. On ' +
    'each of the three tiles beside it stand two troglodytes, one of them with a part. The Demon ' +
    'player moves first. The pile has ten tiles that include a Hole and the Pentacle Room, on top ' +
    'of four that include the Exit and a Lair; its only dead ends are Stashes. Any result but the ' +
    'Humans’ goal is a win for the Demon player.',
  rulings:
    'The shape of the starting map is ours. Play opens with a Threat Phase and a Demon Action ' +
    'Phase, in which no Gift works. A part on the Exit counts whoever holds it.',
  rules: {
    hurried: { name: 'Hurried', text: 'Both sides explore, and each turns the other’s tiles.' },
    artifact: {
      name: 'The Artifact',
      text:
        'A troglodyte can carry one part, and then cannot use holes. A Human can carry two, but ' +
        'cannot fight with both. Demons and Hellhounds carry none. Whoever kills a bearer hand to ' +
        'hand may take its part; otherwise the part falls. In place of attacking, a warrior may ' +
        'pick one up, and a Human may pass one to another Human on the tile.',
      house: 'Picking up and passing need no CBT, but an Exhausted Human can do neither.',
    },
    'lost-parts': {
      name: 'Down the Lair',
      text:
        'A troglodyte that begins its activation in the Lair leaves the game with its part. The ' +
        `Demon player wins at once when ${PARTS_TO_WIN} parts are gone.`,
      house: 'It leaves as the Demon Action Phase begins.',
    },
    escort: {
      name: 'Protect or Perish',
      text: 'A troglodyte with a part dies only after the other troglodytes on its tile.',
      house:
        'That holds against a Grenade and for a Suicide Attack too, but not against the holy ground that it enters.',
    },
    stashes: {
      name: 'Many Shades of Gray',
      text: 'The first warrior to enter a Stash draws a card for its side: an Advantage or an Event.',
    },
    winds: {
      name: 'Winds of Hell',
      text:
        'A warrior that begins its activation in the Pentacle Room has +1 MVT until its next turn. ' +
        'For as long, a troglodyte or a Hellhound has +1 DEF, and a Human has −1 DEF, though never ' +
        `less than ${LEAST_DEF_IN_STENCH}. Such troglodytes are attacked apart from the others.`,
    },
    'cave-in': {
      name: 'You Shall Not Pass!',
      text:
        'At any point of his Action Phase, the Demon player may sacrifice the Demon of Combat to ' +
        'cave in its tile. Troglodytes there die, and their parts are buried with any on the ' +
        'ground. Humans and Hellhounds take a hit, and are thrown to a random adjacent tile. Nobody ' +
        `can enter the tile or appear by way of it until a warrior next to it, with CBT ${CBT_TO_CLEAR} or more, ` +
        'spends a combat action to clear it.',
      house:
        'A warrior is thrown to a tile with room if there is one, and takes the hit on landing.',
    },
  },
  sightings: [ARTIFACT, LOST_PARTS, STASHES, WINDS, CAVE_IN],
  orderKinds: [takingParts],
  tokens: {
    part: { name: 'Part of the artifact', icon: 'treasure', topic: ARTIFACT },
    ruin: { name: 'Caved-in tile', icon: 'cave-in', topic: CAVE_IN },
  },
  marks: {
    stench: {
      name: 'Winds of Hell: +1 MVT, −1 DEF',
      topic: WINDS,
      icon: 'wind',
      until: 'human-action',
      bonus: { mvt: 1 },
    },
    gust: {
      name: 'Winds of Hell: +1 MVT',
      topic: WINDS,
      icon: 'wind',
      until: 'demon-action',
      bonus: { mvt: 1 },
    },
    gale: {
      name: 'Winds of Hell: +1 MVT, +1 DEF',
      topic: WINDS,
      icon: 'wind',
      until: 'demon-action',
      bonus: { mvt: 1, def: 1 },
      apart: true,
    },
  },

  humans: [
    { kind: 'redeemer' },
    { kind: 'blade', kit: ['blunderbuss'] },
    { kind: 'blade', kit: ['blunderbuss'] },
    { kind: 'brute', kit: ['necklace'] },
    { kind: 'sicaria', kit: ['quick', 'resilient'] },
  ],
  advantages: 3,
  threat: 0,
  demons: ['demon-of-combat', 'underground-hunter'],
  without: ['cave-in'],
  demonsBegin: true,
  own: () => ({ lost: 0, cavedIn: null }),
  setUp(turn) {
    const { state } = turn
    const [, ...hideouts] = addTiles(state, [
      ['large-room', 0, 0, 'NEW'],
      ['plain', 0, 1, 'NESW'],
      ['plain', -1, 0, 'ESW'],
      ['plain', 1, 0, 'ESW'],
    ])
    for (const { id } of hideouts) {
      addToken(state, 'part', id, { carrier: addWarrior(state, 'trog', id).id })
      addWarrior(state, 'trog', id)
    }
    for (const human of humans(state)) giveDie(human, OPENING_DIE)
    stackTiles(turn)
    const sets = GIFTS.flatMap((gift, at) => GIFTS.slice(at + 1).map((other) => [gift, other]))
    turn.next(chooseKit({ warrior: 'redeemer', sets }))
  },
  needs: ['exit', 'lair', 'pentacle', 'hole'],
  buried: { depth: LOWER.random + LOWER.fixed.length, tiles: LOWER.fixed },

  mayExplore: () => true,
  closed: isCavedIn,
  mayEnter: (state, _, tile) => !isCavedIn(state, tile),
  mayMark: (state, tile) => !isCavedIn(state, tile),
  trogsAppear: (state, tile) => !isCavedIn(state, tile),
  maySpawn: (state, _, tile, usual) => usual && !isCavedIn(state, tile),
  mayUseHoles: (state, warrior) => !isCarrier(state, warrior),
  eventful: (state, warrior, tile) => isUnopenedStash(tile) || winsOn(state, warrior, tile),
  onEnter(turn, warrior, tile) {
    if (!isUnopenedStash(tile)) return
    tile.spent = true
    turn.log(`${nameOf(warrior)} loots ${tileName(tile)}.`, { piece: warrior.id, topic: STASHES })
    if (isHuman(warrior)) drawAdvantages(turn, 1)
    else drawEvents(turn, 1)
  },

  stats(_, warrior, stats) {
    if (warrior.marks.includes('stench') && stats.def > LEAST_DEF_IN_STENCH) stats.def--
  },
  mayFight: (state, warrior) => carriedBy(state, warrior).length < MOST_CARRIED,
  casualties: (state, group) => group.filter((trog) => !isEscorted(state, trog)),
  wounds(state, target, { by }, usual) {
    return by !== undefined && isEscorted(state, target) ? 0 : usual
  },
  onKill(turn, _victim, { cause, by }, dropped) {
    if (cause === 'melee' && by && dropped.length > 0) {
      turn.next(offerSpoils({ killer: by, parts: dropped.length }))
    }
  },

  onPhaseStart(turn, phase) {
    if (phase === 'demon-action') vanishIntoLair(turn)
    if (phase !== 'human-action' && phase !== 'demon-action') return
    // The extra step must be on offer before the warrior's first move is chosen.
    for (const warrior of warriorsOf(turn.state, phase === 'human-action' ? 'human' : 'demon')) {
      catchWind(turn, warrior)
    }
  },
  onActivationStart: catchWind,
  actions: (state, warrior) => [...partActions(state, warrior), ...clearingActions(state, warrior)],
  amend(state, moment, choices) {
    const allowed = choices.filter((choice) => !aimsPastEscort(state, choice))
    return moment === 'demon-action' ? [...sacrificeChoices(state), ...allowed] : allowed
  },

  verdict(state) {
    if (partsOnExit(state) >= PARTS_TO_WIN) return humansWin('the artifact is recovered')
    if (state.own.lost >= PARTS_TO_WIN) return demonsWin('the artifact is lost to the depths')
    const hopeful = state.own.cavedIn !== null || tilesOfKind(state, 'exit').length > 0
    return hopeful || canStillExplore(state) ? null : demonsWin('the tunnels lead nowhere')
  },
  sequel: () => ({ scenario: 'the-forge', carry: null }),
  progress: (state) => [
    `Parts in Human hands: ${partsHeld(state)}`,
    tilesOfKind(state, 'exit').length > 0
      ? `Parts on the Exit: ${partsOnExit(state)} of ${PARTS_TO_WIN}`
      : 'The Exit is not found yet',
    `Parts lost down the Lair: ${state.own.lost} of ${PARTS_TO_WIN}`,
  ],
  guide,
})
