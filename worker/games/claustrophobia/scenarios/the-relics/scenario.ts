import { present } from '../../../../engine/state.ts'
import { addStartTile, boxWithout } from '../../board/building.ts'
import { canStillExplore } from '../../board/exploring.ts'
import { distanceAt, distancesFrom, tilesOfKind } from '../../board/map.ts'
import { addToken, carriedBy, isCarrier, tokensOfKind, tokensOn } from '../../board/tokens.ts'
import { frontier, onTiles } from '../../bot/destinations.ts'
import { drawAdvantages } from '../../cards/hands.ts'
import { kindOf, shapeOf, type TileCard } from '../../data/tiles.ts'
import { demonsWin, drawn, humansWin } from '../../ending.ts'
import { type Destination, scenario, type Verdict } from '../../scenario.ts'
import type { GameState, Warrior } from '../../state.ts'
import { findWarrior, headcount, isExhausted, isHuman, warriorById } from '../../warriors/roster.ts'
import { followingOnly, followingReminders } from './follow-me.ts'
import {
  burden,
  claimRelic,
  destroy,
  handlingActions,
  hasFreeHand,
  leavingActions,
  type Own,
  pickUp,
  putDown,
  RELICS,
  relicsSecured,
  TO_WIN,
  TOPICS,
  wantsRelic,
} from './relics.ts'

const STASHES: TileCard[] = ['stash-D', 'stash-D', 'stash-D', 'stash-T']
const RANDOM_TILES = { top: 5, bottom: 2 }
const TILES_IN_PILE = 12

function reckoning({ own }: GameState<Own>): Verdict {
  return own.out > 0 ? drawn('one relic is brought out') : demonsWin('no relic is brought out')
}

function anotherCanComeOut(state: GameState<Own>): boolean {
  if (state.own.out + state.own.destroyed === RELICS) return false
  if (canStillExplore(state)) return true
  return tilesOfKind(state, 'exit').length > 0 && tokensOfKind(state, 'relic').length > 0
}

function relicsNear(state: GameState, warrior: Warrior, steps: number): Destination[] {
  const lying = tokensOfKind(state, 'relic').filter(({ carrier }) => !carrier)
  if (lying.length === 0) return []
  const distances = distancesFrom(state, [warrior.tile])
  return lying
    .filter(({ tile }) => distanceAt(distances, tile) <= steps)
    .map(({ tile }) => ({ tile }))
}

function humanDestinations(state: GameState<Own>, human: Warrior): Destination[] {
  const exits = onTiles(tilesOfKind(state, 'exit'))
  const short = relicsSecured(state) < TO_WIN
  if (exits.length > 0 && isCarrier(state, human)) return exits
  const carriers = state.warriors.filter((warrior) => isCarrier(state, warrior))
  if (exits.length > 0 && !short) return carriers.map(({ tile }) => ({ tile }))
  if (short && wantsRelic(state, human)) {
    const lying = relicsNear(state, human, state.piles.main?.length ? 3 : TILES_IN_PILE)
    if (lying.length > 0) return lying
  }
  return frontier(state)
}

export const theRelics = scenario<Own>({
  id: 'the-relics',
  name: 'The Relics',
  summary: 'Carry holy remains up to the light, a step at a time. Sisters in Arms follows it.',
  box: 'de-profundis',
  goal: `The Humans must find ${TO_WIN} relics and carry them out through the Exit. One is a draw.`,
  text:
    'The Humans start in the Pentacle Room. The pile has twelve tiles: three Stashes shuffled ' +
    'with five random tiles, above the fourth Stash and the Exit shuffled with two more. No random ' +
    'tile is a dead end. With no relic brought out, the Demon player wins. The relics are so dry ' +
    'that the Redeemer allows no lamp oil.',
  rulings:
    'The second relic out wins at once. Otherwise play goes on while another could still come ' +
    'out. The Exit is laid even if it leaves no unexplored opening.',
  rules: {
    relics: {
      name: 'Relics',
      text:
        'Each Stash holds a relic. Its discoverer may pick it up at once, which earns an Advantage. ' +
        'Later, a Human may pick one up or put one down before moving or attacking, and earns ' +
        'nothing. A Condemned carries one at most, and the Redeemer two.',
    },
    heavy: {
      name: 'This Thing’s Heavy',
      text:
        'Picking up a relic costs a Human all Objects but the Necklace of Ears, for good. A carrier ' +
        'has at most 1 MVT, and only Blessed can add to that.',
    },
    faith: {
      name: 'My Faith Supports Me',
      text:
        'With one relic the Redeemer keeps his Hammer and has +1 CBT. A second costs him the Hammer, ' +
        'and holds his CBT at 0. If he is Exhausted while carrying, he has 1 MVT and drops any second relic.',
      house: 'He cannot pick up a second while Exhausted.',
    },
    'follow-me': {
      name: 'Follow Me!',
      text:
        'A Condemned carrier must end its move on or next to the Redeemer’s tile. From further off ' +
        'it must move nearer, or stay put if it cannot. If the Redeemer is dead and several ' +
        'Condemned carry relics, the first Human to act moves freely and the others follow that one.',
      house:
        'The turn cannot end while a carrier owes such a move. A carrier explores only from the ' +
        'leader’s tile, and may always leave by the Exit. A Redeemer who has left counts as dead, ' +
        'and his stand-in is found afresh each round.',
    },
    'destructive-rage': {
      name: 'Destructive Rage',
      text:
        'A Demon of Destruction destroys the relics of any Human that it kills, and those lying on ' +
        'a tile without Humans where it ends its activation. Other demonic warriors ignore relics.',
    },
    'turn-around': {
      name: 'Turn Around!',
      text:
        'A dead end drawn for the last unexplored opening is discarded for the next tile. If it was ' +
        'a Stash, the explorer picks up its relic at once. With no hand free, the relic lies on the new tile.',
      house: 'Picking it up earns the Advantage. That Stash never comes back.',
    },
    'last-effort': {
      name: 'Un Dernier Effort',
      text: 'A Human on the Exit spends 1 MVT to leave. Only then do the relics carried count.',
      house: 'No enemy can hinder that step, and there is no coming back.',
    },
  },
  sightings: [TOPICS.relics, TOPICS.heavy, TOPICS.rage, TOPICS.turnAround, TOPICS.effort],
  tokens: { relic: { name: 'Relic', icon: 'relic', topic: TOPICS.relics } },

  humans: [
    { kind: 'redeemer', kit: ['hammer', 'protection', 'ritual', 'precognition'] },
    { kind: 'brute', kit: ['shield'] },
    { kind: 'blade', kit: ['blunderbuss'] },
    { kind: 'sicaria', kit: ['necklace', 'tactician'] },
  ],
  advantages: 0,
  threat: 4,
  demons: ['demon-of-destruction', 'demon-of-destruction'],
  without: ['oil'],
  own: () => ({ out: 0, destroyed: 0, strays: 0, standIn: null }),
  setUp(turn) {
    const { state } = turn
    const tunnels = boxWithout(state, ['exit-X', 'pentacle-X', ...STASHES])
    const spare = turn.shuffle(
      'tiles',
      tunnels.filter((card) => shapeOf(card) !== 'D'),
    )
    const stashes = turn.shuffle('tiles', STASHES)
    const bottom: TileCard[] = [
      ...stashes.splice(0, 1),
      'exit-X',
      ...spare.splice(0, RANDOM_TILES.bottom),
    ]
    const top = [...stashes, ...spare.splice(0, RANDOM_TILES.top)]
    state.piles = { main: [...turn.shuffle('tiles', top), ...turn.shuffle('tiles', bottom)], spare }
    addStartTile(state, 'pentacle')
  },
  needs: ['exit', 'stash'],
  buried: { depth: RANDOM_TILES.bottom + 2, tiles: ['exit-X', 'stash-D'] },

  fits: (_state, { card }, _openings, usual) => usual || card === 'exit-X',
  misfit(turn, { card, warrior, from }, usual) {
    if (kindOf(present(card, 'drawn tile')) !== 'stash') return usual
    const { state } = turn
    const explorer = warriorById(state, warrior)
    turn.log('Turn around! This Stash leads nowhere, but it holds a relic.', {
      topic: TOPICS.turnAround,
    })
    if (hasFreeHand(state, explorer)) {
      pickUp(turn, explorer, addToken(state, 'relic', from))
      drawAdvantages(turn, 1)
    } else {
      state.own.strays++
    }
    return 'remove'
  },
  onLaid({ state }, tile) {
    const found = state.own.strays + (tile.kind === 'stash' ? 1 : 0)
    for (let count = 0; count < found; count++) addToken(state, 'relic', tile.id)
    state.own.strays = 0
  },
  onEnter(turn, warrior, tile, how) {
    if (how === 'explored' && tile.kind === 'stash' && hasFreeHand(turn.state, warrior)) {
      turn.next(claimRelic({ explorer: warrior.id }))
    }
  },

  stats: burden,
  actions: (state, warrior) =>
    isHuman(warrior) ? [...handlingActions(state, warrior), ...leavingActions(state, warrior)] : [],
  amend: (state, moment, choices) =>
    moment === 'human-action' ? followingOnly(state, choices) : choices,
  onPhaseEnd(turn, phase) {
    const { state } = turn
    state.own.standIn = null
    const redeemer = findWarrior(state, 'redeemer')
    if (phase !== 'initiative' || !redeemer || !isExhausted(redeemer)) return
    const [, second] = carriedBy(state, redeemer)
    if (second) putDown(turn, redeemer, second)
  },
  onActivationStart({ state }, warrior) {
    if (isHuman(warrior) && !findWarrior(state, 'redeemer')) state.own.standIn ??= warrior.id
  },
  onActivationEnd(turn, warrior) {
    const { state } = turn
    if (warrior.kind === 'demon-of-destruction' && headcount(state, warrior.tile, 'human') === 0) {
      destroy(turn, warrior, tokensOn(state, warrior.tile, 'relic'))
    }
  },
  onKill(turn, _victim, { by }, dropped) {
    const killer = findWarrior(turn.state, by)
    if (killer?.kind === 'demon-of-destruction') destroy(turn, killer, dropped)
  },

  verdict(state) {
    if (state.own.out >= TO_WIN) return humansWin(`${state.own.out} relics are brought out`)
    return anotherCanComeOut(state) ? null : reckoning(state)
  },
  lastWord: reckoning,
  sequel: ({ own }) => ({ scenario: 'sisters-in-arms', carry: own.out }),
  progress: (state) => [
    `Relics brought out: ${state.own.out} of ${TO_WIN}`,
    `Carried: ${relicsSecured(state) - state.own.out}. Destroyed: ${state.own.destroyed} of ${RELICS}`,
    tilesOfKind(state, 'exit').length > 0 ? 'The Exit is found' : 'The Exit is not found yet',
    ...followingReminders(state),
  ],

  guide: {
    progress(state) {
      const found = tilesOfKind(state, 'exit').length > 0
      const explored = found ? 1 : 1 - (state.piles.main?.length ?? 0) / TILES_IN_PILE
      return 0.5 * explored + 0.12 * Math.min(TO_WIN, relicsSecured(state)) + 0.13 * state.own.out
    },
    signs: (state) => [
      Math.min(TO_WIN, relicsSecured(state)),
      state.own.out,
      state.own.destroyed,
      tilesOfKind(state, 'exit').length,
    ],
    destinations(state, warrior) {
      if (isHuman(warrior)) return humanDestinations(state, warrior)
      return warrior.kind === 'demon-of-destruction' ? relicsNear(state, warrior, 2) : undefined
    },
    worth: (state, warrior) => (isCarrier(state, warrior) ? 1.4 : 1),
  },
})
