import { deckOf } from '../../engine/piles.ts'
import type { Setup } from '../../engine/scenario.ts'
import { present, type State } from '../../engine/state.ts'
import { TREASURE_DECK } from './actions/treasures.ts'
import { HEROES, type HeroKind } from './data/heroes.ts'
import { ITEMS } from './data/items.ts'
import { MARKERS } from './data/markers.ts'
import { idsOf } from './data/names.ts'
import { TILES } from './data/tiles.ts'
import { activeSeat, heroAt, newHero } from './hero/sheet.ts'
import { decision, type Play, step } from './kit.ts'
import { rulesOf } from './scenarios/index.ts'
import { STAGE, type Underworld } from './state.ts'
import { beginRound, turnOrder } from './turns.ts'

export function setUp(base: State, { options }: Setup): Underworld {
  return {
    ...base,
    stack: [deal({ heroes: options.heroes === 'dealt' })],
    first: 0,
    active: 0,
    heroes: [],
    gone: [],
    tiles: [{ id: 'styx', x: 0, y: 0, openings: TILES.styx.openings }],
    droppedItems: [],
    droppedTasks: [],
    dents: {},
    godsAtHome: [],
    styxStones: rulesOf(base).styxStones ?? 0,
    tilePile: [],
    markerPile: [],
    treasurePile: [],
    discards: [],
    doom: 0,
    specialsOnBoard: idsOf(ITEMS).filter((item) => ITEMS[item].special),
    specialsEverTaken: [],
    avatarsRevealed: 0,
    avatarsDefeated: 0,
    arrivedIn: null,
    stage: STAGE.combat,
    treasuresOwed: 0,
    teleported: false,
    offer: [],
    found: null,
    rival: null,
    finale: null,
  }
}

function pileOf<Id extends string>(faces: Record<Id, { count: number }>): Id[] {
  const counts: Partial<Record<Id, number>> = {}
  for (const id of idsOf(faces)) counts[id] = faces[id].count
  return deckOf(counts)
}

function enter(turn: Play, seat: number, kind: HeroKind): void {
  const { state } = turn
  const role = present(rulesOf(state).seats(state.players)[seat], 'seat').role
  state.heroes.push(newHero(seat, kind))
  turn.log(`${role} enters the underworld as the ${HEROES[kind].name}.`, {
    piece: kind,
    topic: `hero/${kind}`,
  })
}

/** All of the deal comes from named decks, so the games of a duplicate round share it. */
const deal = step<{ heroes: boolean }>('deal', (turn, { heroes }) => {
  const { state } = turn
  const tiles = idsOf(TILES).filter((id) => id !== 'styx')
  state.tilePile = turn.shuffle('tiles', tiles)
  state.markerPile = turn.shuffle('markers', pileOf(MARKERS))
  state.treasurePile = turn.shuffle(TREASURE_DECK, pileOf(ITEMS))
  state.first = present(turn.shuffle('seats', turnOrder(state))[0], 'first player')
  if (heroes) {
    const kinds = turn.shuffle('heroes', idsOf(HEROES))
    for (const seat of turnOrder(state)) enter(turn, seat, present(kinds.pop(), 'hero'))
  }
  turn.next(gatherHeroes())
})

export const gatherHeroes = step('gather-heroes', (turn) => {
  const { state } = turn
  const seat = turnOrder(state).find((each) => !heroAt(state, each))
  if (seat === undefined) {
    turn.next(beginRound())
    return
  }
  state.active = seat
  turn.next(pickHero(), gatherHeroes())
})

export function unpickedHeroes(state: Underworld): HeroKind[] {
  return idsOf(HEROES).filter((kind) => !state.heroes.some((hero) => hero.kind === kind))
}

const pickHero = decision('pick-hero', {
  seat: activeSeat,
  ask: () => 'Pick your hero.',
  topic: 'set-up',
  lesson:
    'Each hero has three skills, and a higher number is easier to roll under. You will explore ' +
    'the underworld, grow stronger and look for a weapon that can slay the Damned One.',
  choices: (state) =>
    unpickedHeroes(state).map((kind) => ({
      id: `pick-${kind}`,
      label: `Play the ${HEROES[kind].name}`,
      card: kind,
      final: state.players > 1,
      intent: { kind: 'pick', hero: kind },
      run: (turn) => enter(turn, state.active, kind),
    })),
})
