import { removeFrom } from '../../../engine/piles.ts'
import { addStartTile } from '../board/building.ts'
import { canStillExplore } from '../board/exploring.ts'
import { distanceBetween, placeOf, tileName, tileOf } from '../board/map.ts'
import { addToken, giveToken, isCarrier, tokensOfKind, tokensOn } from '../board/tokens.ts'
import { drawAdvantages } from '../cards/hands.ts'
import { demonsWin, humansWin } from '../ending.ts'
import { stepsLeft } from '../phases/activation.ts'
import { scenario } from '../scenario.ts'
import type { GameState, Tile, Token, Warrior } from '../state.ts'
import type { GameTurn } from '../steps.ts'
import { isHuman, nameOf, warriorById } from '../warriors/roster.ts'
import { ALL_STASHES, drawnShare, type Layer, stackPile } from './short-pile.ts'

const EXIT = 1
const ABOVE = 6
const BESIDE = 6
const PILE: Layer[] = [{ random: ABOVE }, { random: BESIDE, with: ALL_STASHES }]
const STASHES = 'who-dares-wins/stashes'
const TREASURE = 'who-dares-wins/treasure'

interface Own {
  /** The tokens not yet turned. Each is picked as its Stash is searched, so none is a secret. */
  finds: ('treasure' | 'advantage')[]
}

function treasureOf(state: GameState): Token | undefined {
  return tokensOfKind(state, 'treasure')[0]
}

function search(turn: GameTurn<Own>, human: Warrior, stash: Tile): void {
  const { state } = turn
  const find = turn.pick(state.own.finds)
  removeFrom(state.own.finds, find)
  stash.spent = true
  const prize = find === 'treasure' ? 'the treasure!' : 'only supplies.'
  turn.log(`${nameOf(human)} searches ${tileName(stash)} and finds ${prize}`, {
    piece: human.id,
    place: placeOf(stash.id),
    topic: STASHES,
  })
  if (find === 'treasure') addToken(state, 'treasure', stash.id, { carrier: human.id })
  else drawAdvantages(turn, 1)
}

function pickUp(turn: GameTurn, human: Warrior, treasure: Token): void {
  giveToken(treasure, human)
  turn.log(`${nameOf(human)} picks up the treasure.`, { piece: human.id, topic: TREASURE })
}

function treasureNews(state: GameState): string {
  const treasure = treasureOf(state)
  if (!treasure) return 'The treasure is not found yet'
  return treasure.carrier
    ? `${nameOf(warriorById(state, treasure.carrier))} carries the treasure`
    : `The treasure lies in ${tileName(tileOf(state, treasure))}`
}

export const whoDaresWins = scenario<Own>({
  id: 'who-dares-wins',
  name: 'Who Dares, Wins',
  summary: 'One of four hiding places holds the treasure. Find it and run for the Exit.',
  box: 'base',
  house: true,
  goal: 'The Humans must find the treasure in one of four Stashes and carry it back to the Exit.',
  text:
    `The Humans start on the Exit. The pile has ${ABOVE} random tiles on top of the four Stashes, which ` +
    `are shuffled with ${BESIDE} more. Any result but the Humans’ goal is a win for the Demon player.`,
  rules: {
    stashes: {
      name: 'The Stashes',
      text:
        'The first Human to enter a Stash turns up one of four tokens, at random. Three give an ' +
        'Advantage card. The other is the treasure, which that Human takes.',
    },
    treasure: {
      name: 'The Treasure',
      text:
        'It does not hinder its bearer, who cannot hand it on, and it falls where he dies. The next ' +
        'Human to enter that tile takes it. One who is there already may pick it up for nothing in ' +
        'his activation, even if Exhausted. Demonic warriors cannot carry it.',
    },
  },
  sightings: [STASHES, TREASURE],
  tokens: { treasure: { name: 'Treasure', icon: 'treasure', topic: TREASURE } },

  humans: [
    { kind: 'redeemer', kit: ['gather', 'precognition'] },
    { kind: 'blade', kit: ['blunderbuss'] },
    { kind: 'blade' },
    { kind: 'brute', kit: ['shield'] },
  ],
  advantages: 2,
  threat: 6,
  demons: ['demon-of-destruction', 'demon-of-destruction'],
  own: () => ({ finds: ['treasure', 'advantage', 'advantage', 'advantage'] }),
  setUp(turn) {
    stackPile(turn, PILE, ALL_STASHES)
    addStartTile(turn.state, 'exit')
  },
  needs: ['stash'],
  buried: { depth: BESIDE + ALL_STASHES.length, tiles: ALL_STASHES },

  eventful: (_, warrior, tile) => isHuman(warrior) && tile.kind === 'stash' && !tile.spent,
  onEnter(turn, warrior, tile) {
    if (!isHuman(warrior)) return
    if (tile.kind === 'stash' && !tile.spent) search(turn, warrior, tile)
    for (const treasure of tokensOn(turn.state, tile.id, 'treasure'))
      pickUp(turn, warrior, treasure)
  },
  actions: (state, warrior) =>
    (isHuman(warrior) ? tokensOn(state, warrior.tile, 'treasure') : []).map((treasure) => ({
      id: `${warrior.id}-take-treasure`,
      label: `${nameOf(warrior)} picks up the treasure`,
      target: treasure.id,
      worth: 20 + warrior.health + stepsLeft(state, warrior),
      run: (turn) => pickUp(turn, warrior, treasure),
    })),

  verdict(state) {
    const treasure = treasureOf(state)
    if (treasure) return treasure.tile === EXIT ? humansWin('the treasure is brought out') : null
    return canStillExplore(state) ? null : demonsWin('the tunnels lead nowhere')
  },
  progress: (state) => [
    `Stashes searched: ${ALL_STASHES.length - state.own.finds.length} of ${ALL_STASHES.length}`,
    treasureNews(state),
  ],

  guide: {
    progress(state) {
      const treasure = treasureOf(state)
      if (!treasure) return 0.55 * drawnShare(state, PILE)
      return (
        (treasure.carrier ? 0.6 : 0.5) + 0.4 / (1 + distanceBetween(state, treasure.tile, EXIT))
      )
    },
    destinations(state, warrior) {
      const treasure = treasureOf(state)
      if (!treasure || !isHuman(warrior)) return undefined
      return [{ tile: treasure.carrier === warrior.id ? EXIT : treasure.tile }]
    },
    worth: (state, warrior) => (isCarrier(state, warrior) ? 1.6 : 1),
  },
})
