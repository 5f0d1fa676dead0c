import { opposite, SIDES } from '../../../engine/geometry/tiles.ts'
import { orderKind } from '../../../engine/orders.ts'
import { bestBy } from '../../../engine/preference.ts'
import { present } from '../../../engine/state.ts'
import { addStartTile, addTile, boxWithout, breach } from '../board/building.ts'
import { canStillExplore } from '../board/exploring.ts'
import { openingsLeft } from '../board/laying.ts'
import {
  cellBeyond,
  distanceAt,
  distancesFrom,
  openingName,
  openingPlace,
  placeOf,
  tileName,
  tileOf,
  touching,
  unexploredOpenings,
} from '../board/map.ts'
import { addToken, removeToken, tokensOfKind, tokensOn } from '../board/tokens.ts'
import { startTrail, trailProgress } from '../board/trail.ts'
import { trailShare } from '../bot/destinations.ts'
import { kindOf } from '../data/tiles.ts'
import { PROFILES } from '../data/warriors.ts'
import { demonsWin, humansWin } from '../ending.ts'
import { hasAttackLeft, stepsLeft } from '../phases/activation.ts'
import { spawn } from '../phases/spawning.ts'
import { scenario } from '../scenario.ts'
import { DEMON_SEAT, type GameState, type Opening, type TileId, type Warrior } from '../state.ts'
import { decision, type GameTurn } from '../steps.ts'
import { headcount, isHuman, nameOf, warriorsOf, warriorsOfKind } from '../warriors/roster.ts'

const TRAIL = 6
const LEAST_OPENINGS = 2
const SORCERER_HEALTH = PROFILES.sorcerer.health
const STASH = 'the-demons-soul/secret-stash'
const SOUL = 'the-demons-soul/soul'

interface Own {
  soulDestroyed: boolean
  sorcererSlain: boolean
}

const hidingTheSoul = orderKind({
  id: 'secret-stash',
  name: 'Where the Sorcerer’s soul is hidden (The Demon’s Soul)',
  team: 'Demons',
  policies: {
    far: 'The opening farthest from any Human',
    guarded: 'The opening nearest a demonic warrior, then farthest from any Human',
  },
  default: 'far',
})

function stashSites(state: GameState): Opening[] {
  const openings = unexploredOpenings(state)
  if (openings.length > 0) return openings
  return state.tiles.flatMap((tile) =>
    SIDES.filter((side) => !touching(state, tile, side)).map((side) => ({ tile: tile.id, side })),
  )
}

function layStash(turn: GameTurn, site: Opening): void {
  const { state } = turn
  breach(tileOf(state, site), site.side)
  const cell = cellBeyond(state, site)
  const stash = addTile(state, { kind: 'stash', ...cell, openings: opposite(site.side) })
  addToken(state, 'soul', stash.id)
  turn.log(`The Sorcerer’s soul lies in ${tileName(stash)}.`, {
    place: placeOf(stash.id),
    topic: STASH,
  })
}

const hideSoul = decision('hide-soul', {
  seat: () => DEMON_SEAT,
  ask: () => 'Where is the Stash that holds the Sorcerer’s soul?',
  topic: STASH,
  final: true,
  order: {
    kind: hidingTheSoul,
    decide: (policy, { state }) => {
      const [toHumans = [], toGuards = []] = (['human', 'demon'] as const).map((team) =>
        distancesFrom(
          state,
          warriorsOf(state, team).map(({ tile }) => tile),
          { hopeful: true },
        ),
      )
      const site = bestBy(
        stashSites(state),
        ({ tile }) => (policy === 'guarded' ? -distanceAt(toGuards, tile) : 0),
        ({ tile }) => distanceAt(toHumans, tile),
      )
      return `stash-${openingPlace(present(site, 'opening'))}`
    },
  },
  choices: (state) =>
    stashSites(state).map((site) => ({
      id: `stash-${openingPlace(site)}`,
      label: `The Stash lies beyond ${openingName(state, site)}`,
      place: openingPlace(site),
      run: (turn) => layStash(turn, site),
    })),
})

function holdsSoul(state: GameState, tile: TileId): boolean {
  return tokensOn(state, tile, 'soul').length > 0
}

function canDestroySoul(state: GameState, warrior: Warrior): boolean {
  const { tile } = warrior
  return isHuman(warrior) && holdsSoul(state, tile) && headcount(state, tile, 'demon') === 0
}

function destroySoul(turn: GameTurn<Own>, who: string): void {
  const soul = present(tokensOfKind(turn.state, 'soul')[0], 'soul')
  removeToken(turn.state, soul)
  turn.state.own.soulDestroyed = true
  turn.log(`${who} destroys the soul. The Sorcerer can now be harmed.`, {
    place: placeOf(soul.tile),
    topic: SOUL,
  })
}

function isImmortal(state: GameState<Own>, warrior: Warrior): boolean {
  return warrior.kind === 'sorcerer' && !state.own.soulDestroyed
}

function sorcererWounds(state: GameState<Own>): number {
  if (state.own.sorcererSlain) return SORCERER_HEALTH
  return SORCERER_HEALTH - (warriorsOfKind(state, 'sorcerer')[0]?.health ?? SORCERER_HEALTH)
}

export const theDemonsSoul = scenario<Own>({
  id: 'the-demons-soul',
  name: 'The Demon’s Soul',
  summary: 'A Sorcerer cannot die while his hidden soul is whole. Find both, in the right order.',
  box: 'de-profundis',
  goal: 'The Humans must find the Sorcerer Demon, destroy his soul, and kill him.',
  text:
    'The Humans start on the Exit. The pile has every other tile but the Pentacle Room and the ' +
    'Stashes. Any result but the Sorcerer’s death is a win for the Demon player.',
  rules: {
    detection: {
      name: 'Detection of Evil',
      text: `A trail leads from the Exit, and its tile ${TRAIL} is the Pentacle Room.`,
    },
    maze: {
      name: 'A Real Maze',
      text: `A tile that would leave fewer than ${LEAST_OPENINGS} unexplored openings is discarded, and another is drawn.`,
      house: 'The Pentacle Room and the secret Stash are laid in any case.',
    },
    lair: {
      name: 'The Demon’s Lair',
      text:
        'The Sorcerer stands in the Pentacle Room as it is found. While his soul exists he is ' +
        'Elusive, and nothing wounds him.',
    },
    'secret-stash': {
      name: 'The Secret Stash',
      text: 'As the Pentacle Room is laid, the Demon player joins a Stash to the map. It holds the soul.',
      house: 'It is a dead end, at any unexplored opening. If none is left, it breaches a wall.',
    },
    soul: {
      name: 'The Sorcerer’s soul',
      text:
        'A Human destroys it by ending an activation on its tile with no demonic warrior there. ' +
        'So does a Belt of Explosives set off on that tile. The Sorcerer cannot enter while it lasts.',
      house: 'It happens by itself, even for an Exhausted Human. A Belt deals its hits first.',
    },
  },
  sightings: [STASH, SOUL],
  orderKinds: [hidingTheSoul],
  tokens: { soul: { name: 'The Sorcerer’s soul', icon: 'soul', topic: SOUL } },

  humans: [
    { kind: 'redeemer', kit: ['blunderbuss', 'courage', 'gather'] },
    { kind: 'blade', kit: ['necklace'] },
    { kind: 'blade', kit: ['belt'] },
    { kind: 'brute', kit: ['potion'] },
  ],
  advantages: 2,
  threat: 4,
  own: () => ({ soulDestroyed: false, sorcererSlain: false }),
  setUp(turn) {
    const { state } = turn
    const box = boxWithout(state, ['exit-X', 'pentacle-X'])
    state.piles.main = turn.shuffle(
      'tiles',
      box.filter((card) => kindOf(card) !== 'stash'),
    )
    addStartTile(state, 'exit')
    startTrail(state, TRAIL, 'pentacle-X')
  },

  fits: (state, laying, openings) =>
    laying.goal || openingsLeft(state, laying, openings) >= LEAST_OPENINGS,
  onLaid(turn, tile, laying) {
    if (!laying.goal) return
    spawn(turn, 'sorcerer', tile)
    turn.next(hideSoul())
  },
  mayEnter: (state, warrior, tile) => warrior.kind !== 'sorcerer' || !holdsSoul(state, tile.id),
  hasTalent: (state, warrior, talent, usual) =>
    usual || (talent === 'elusive' && isImmortal(state, warrior)),
  wounds: (state, target, _blow, usual) => (isImmortal(state, target) ? 0 : usual),
  actions(state, warrior) {
    if (!canDestroySoul(state, warrior)) return []
    // With nothing left to do, the activation ends by itself.
    if (!hasAttackLeft(state, warrior) && stepsLeft(state, warrior) === 0) return []
    return [
      {
        id: `${warrior.id}-destroy-soul`,
        label: `${nameOf(warrior)} stops here and destroys the soul`,
        target: present(tokensOfKind(state, 'soul')[0], 'soul').id,
        uses: 'activation',
        worth: 9,
        run: () => {},
      },
    ]
  },
  onActivationEnd(turn, warrior) {
    if (canDestroySoul(turn.state, warrior)) destroySoul(turn, nameOf(warrior))
  },
  onBelt(turn, tile) {
    if (holdsSoul(turn.state, tile.id)) destroySoul(turn, 'The blast')
  },
  onKill({ state }, victim) {
    if (victim.kind === 'sorcerer') state.own.sorcererSlain = true
  },

  verdict(state) {
    if (state.own.sorcererSlain) return humansWin('the Sorcerer is dead')
    return state.trail && !canStillExplore(state) ? demonsWin('the tunnels lead nowhere') : null
  },
  progress: (state) => [
    ...trailProgress(state, 'the Sorcerer'),
    state.own.soulDestroyed ? 'The soul is destroyed' : 'The soul is not destroyed yet',
    `Wounds on the Sorcerer: ${sorcererWounds(state)} of ${SORCERER_HEALTH}`,
  ],

  guide: {
    progress: (state) =>
      0.45 * trailShare(state) +
      (state.own.soulDestroyed ? 0.3 : 0) +
      (0.25 * sorcererWounds(state)) / SORCERER_HEALTH,
    destinations(state, warrior) {
      if (!isHuman(warrior) || state.trail) return undefined
      const quarry = state.own.soulDestroyed
        ? warriorsOfKind(state, 'sorcerer')
        : tokensOfKind(state, 'soul')
      return quarry.map(({ tile }) => ({ tile }))
    },
    worth: (state, { kind }) => (kind === 'sorcerer' && state.own.soulDestroyed ? 4 : 1),
    rate(state, { intent }, usual) {
      if (intent?.type !== 'belt') return usual
      const { tile } = intent.warrior
      const [sorcerer] = warriorsOfKind(state, 'sorcerer')
      if (sorcerer?.tile === tile && state.own.soulDestroyed && sorcerer.health <= 2) return 40
      const guarded = holdsSoul(state, tile) && headcount(state, tile, 'demon') > 1
      const alone = headcount(state, tile, 'human') === 1
      return guarded && alone && warriorsOf(state, 'human').length > 1 ? 25 : usual
    },
  },
})
