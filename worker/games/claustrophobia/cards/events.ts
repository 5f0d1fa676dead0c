import { SIDE_NAMES, SIDES, type Side } from '../../../engine/geometry/tiles.ts'
import { distinct, removeFrom } from '../../../engine/piles.ts'
import { present } from '../../../engine/state.ts'
import { enter } from '../board/entering.ts'
import { misleadExplorer } from '../board/exploring.ts'
import { markableTiles } from '../board/laying.ts'
import {
  across,
  adjacentTiles,
  openingPlace,
  placeOf,
  revealedTiles,
  rubbleIn,
  tileById,
  tileName,
  tileOf,
} from '../board/map.ts'
import { mayEnter } from '../board/movement.ts'
import { addToken } from '../board/tokens.ts'
import { attack, oddsOf, perish, throwAgainst } from '../combat/attacks.ts'
import { rollAgainstEach } from '../combat/damage.ts'
import { ARMED_EVENTS, EVENTS, type EventId } from '../data/cards.ts'
import { isObject } from '../data/kit.ts'
import type { EffectId } from '../data/marks.ts'
import { type Action, activate, mayFight, spendAttack } from '../phases/activation.ts'
import { mayPlaceTrog } from '../phases/spawning.ts'
import { rulesOf } from '../scenario.ts'
import { DEMON_SEAT, type GameState, type Tile, type Warrior } from '../state.ts'
import { type Aim, decision, type GameChoice, type GameTurn, rated } from '../steps.ts'
import {
  addMark,
  addWarrior,
  humans,
  isCondemned,
  isDemonOrHound,
  isHuman,
  isTrog,
  nameOf,
  rankOf,
  warriorById,
  warriorsOn,
} from '../warriors/roster.ts'
import { statsOf } from '../warriors/stats.ts'
import { type CardRule, cardFace, onEach, onEachTile, type Timing } from './card-rule.ts'
import { playEvent } from './hands.ts'

const FUMES_HIT_ON = 3
const SUICIDE_BONUS = 2
const CBT_TO_CLEAR = 2

function passages(state: GameState): { tile: Tile; side: Side; other: Tile }[] {
  return revealedTiles(state).flatMap((tile) =>
    (['N', 'E'] as const).flatMap((side) => {
      const other = across(state, tile, side)
      return other ? [{ tile, side, other }] : []
    }),
  )
}

const placeCaveIn = decision('place-cave-in', {
  seat: () => DEMON_SEAT,
  ask: () => 'Which passage caves in?',
  topic: 'card/cave-in',
  choices: (state) =>
    passages(state).map(({ tile, side, other }) => ({
      id: `block-${tile.id}-${other.id}`,
      label: `Rubble falls between ${tileName(tile)} and ${tileName(other)}`,
      place: placeOf(tile.id),
      variant: openingPlace({ tile: tile.id, side }),
      intent: { type: 'cave-in', between: [tile, other] },
      run: () => {
        addToken(state, 'cave-in', tile.id, { side })
      },
    })),
})

const placeTeleport = decision('place-teleport', {
  seat: () => DEMON_SEAT,
  ask: () => 'Which tile gets the Teleport mark?',
  topic: 'card/teleport',
  choices: (state) =>
    markableTiles(state).map((tile) => ({
      id: `mark-${tile.id}`,
      label: `The Teleport mark goes on ${tileName(tile)}`,
      place: placeOf(tile.id),
      intent: { type: 'teleport', tile },
      run: () => {
        addToken(state, 'teleport', tile.id)
      },
    })),
})

export function rubbleActions(state: GameState, warrior: Warrior): Action[] {
  if (!state.tokens.some(({ kind }) => kind === 'cave-in')) return []
  if (statsOf(state, warrior).cbt < CBT_TO_CLEAR) return []
  const tile = tileOf(state, warrior)
  return SIDES.filter((side) => rubbleIn(state, tile, side) >= 0).map((side) => ({
    id: `${warrior.id}-clear-${side.toLowerCase()}`,
    label: `${nameOf(warrior)} clears the rubble to the ${SIDE_NAMES[side]}`,
    target: present(state.tokens[rubbleIn(state, tile, side)], 'rubble').id,
    uses: 'combat-action',
    worth: isHuman(warrior) ? 11 : -1,
    run: (turn) => {
      state.tokens.splice(rubbleIn(state, tile, side), 1)
      turn.log(`${nameOf(warrior)} clears the rubble.`, {
        piece: warrior.id,
        topic: 'card/cave-in',
      })
    },
  }))
}

function armed(resolve: CardRule['resolve']): CardRule {
  return { when: [], aims: () => [], resolve }
}

function lasting(effect: EffectId): CardRule['resolve'] {
  return ({ state }) => {
    if (!state.effects.includes(effect)) state.effects.push(effect)
  }
}

function marking(mark: string, suits: (warrior: Warrior) => boolean): CardRule {
  return {
    when: ['threat'],
    aims: (state) => onEach(state.warriors.filter(suits)),
    resolve: ({ state }, { target }) => addMark(warriorById(state, target), mark),
  }
}

function isDemon(warrior: Warrior): boolean {
  return rankOf(warrior) === 'demon'
}

function assaults(state: GameState, attackers: readonly Warrior[]): Aim[] {
  return attackers.flatMap((attacker) =>
    warriorsOn(state, attacker.tile, 'human')
      .filter((victim) => victim !== attacker)
      .map((victim) => ({ piece: attacker.id, target: victim.id })),
  )
}

function assaultOdds(bonus: number): CardRule['odds'] {
  return (state, { piece, target }) =>
    oddsOf(throwAgainst(state, warriorById(state, piece), warriorById(state, target), bonus))
}

const RULES: Record<EventId, CardRule> = {
  lost: armed(({ state }) => misleadExplorer(state)),
  panic: armed(lasting('panic')),
  crisis: armed(lasting('crisis')),
  'tough-trog': {
    when: ['threat'],
    aims: (state) =>
      onEachTile(
        revealedTiles(state)
          .filter((tile) => mayPlaceTrog(state, tile))
          .map(({ id }) => id),
      ),
    resolve: ({ state }, { tile }) => addWarrior(state, 'tough-trog', present(tile, 'tile')),
  },
  possession: {
    when: ['threat'],
    aims: (state) =>
      assaults(
        state,
        humans(state).filter(
          (human) => isCondemned(human) && mayFight(state, human) && statsOf(state, human).cbt > 0,
        ),
      ),
    odds: assaultOdds(0),
    resolve: (turn, { piece, target }) =>
      attack(turn, warriorById(turn.state, piece), warriorById(turn.state, target)),
  },
  'critical-hit': {
    when: ['threat'],
    aims: (state) => onEach(humans(state)),
    resolve: (turn, aim) => {
      addMark(warriorById(turn.state, aim.target), 'unguarded')
      lasting('critical')(turn, aim)
    },
  },
  terror: {
    when: ['threat'],
    aims: (state) =>
      state.warriors.filter(isCondemned).flatMap((human) => {
        const from = tileOf(state, human)
        return adjacentTiles(state, from)
          .filter((tile) => mayEnter(state, human, tile, from))
          .map((tile) => ({ target: human.id, tile: tile.id }))
      }),
    resolve: (turn, { target, tile: id }) => {
      const human = warriorById(turn.state, target)
      const tile = tileById(turn.state, present(id, 'tile'))
      turn.log(`${nameOf(human)} flees to ${tileName(tile)}.`, {
        piece: human.id,
        path: [placeOf(tile.id)],
      })
      enter(turn, human, tile, 'forced')
    },
  },
  suicide: {
    when: ['demon-action'],
    aims: (state) =>
      assaults(
        state,
        state.warriors.filter((trog) => isTrog(trog) && mayFight(state, trog)),
      ),
    odds: assaultOdds(SUICIDE_BONUS),
    resolve: (turn, { piece, target }) => {
      const trog = warriorById(turn.state, piece)
      activate(turn, trog)
      spendAttack(turn.state, trog)
      attack(turn, trog, warriorById(turn.state, target), SUICIDE_BONUS)
      turn.next(perish({ warrior: trog.id, blow: { cause: 'suicide' } }))
    },
  },
  rage: marking('rage', isDemon),
  defect: {
    when: ['threat'],
    aims: (state) =>
      humans(state).flatMap(({ id, kit }) =>
        kit.filter(isObject).map((object) => ({ target: id, object })),
      ),
    resolve: ({ state }, { target, object }) =>
      removeFrom(warriorById(state, target).kit, present(object, 'Object')),
  },
  fumes: {
    when: ['threat'],
    aims: (state) => onEachTile(humans(state).map((human) => human.tile)),
    odds: () => `Each Human there is hit on ${FUMES_HIT_ON}+: 67% each`,
    resolve: (turn, { tile }) => {
      const victims = warriorsOn(turn.state, present(tile, 'tile'), 'human')
      rollAgainstEach(turn, 'The gas', victims, FUMES_HIT_ON, { cause: 'event' })
    },
  },
  'cave-in': {
    when: ['threat'],
    aims: (state) => (passages(state).length > 0 ? [{}] : []),
    resolve: (turn) => turn.next(placeCaveIn()),
  },
  satan: marking('satan', isDemon),
  survival: marking('survival', isDemonOrHound),
  teleport: {
    when: ['threat'],
    aims: (state) => (markableTiles(state).length > 0 ? [{}] : []),
    resolve: (turn) => turn.next(placeTeleport()),
  },
}

export function eventRule(state: GameState, card: EventId): CardRule {
  return rulesOf(state).events?.[card] ?? RULES[card]
}

function armingChoices({ events }: GameState, card: EventId): GameChoice[] {
  if (events.armed.includes(card)) return []
  const { name } = EVENTS[card]
  return [
    {
      id: `arm-${card}`,
      label: `Arm ${name}`,
      card,
      intent: rated(40),
      run: (turn) => {
        events.armed.push(card)
        turn.whisper([DEMON_SEAT], `You arm ${name}.`)
      },
    },
  ]
}

export function eventChoices(state: GameState, timing: Timing): GameChoice[] {
  return distinct(state.events.hand.toSorted()).flatMap((card) => {
    if (ARMED_EVENTS.includes(card)) return armingChoices(state, card)
    const rule = eventRule(state, card)
    if (!rule.when.includes(timing)) return []
    return rule.aims(state).map((aim) => ({
      ...cardFace(state, card, EVENTS[card].name, aim),
      ...(rule.odds ? { odds: rule.odds(state, aim) } : {}),
      intent: { type: 'event' as const, card, aim },
      run: (turn: GameTurn) => playEvent(turn, card, aim),
    }))
  })
}
