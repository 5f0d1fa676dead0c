import { distinct, removeFrom } from '../../../engine/piles.ts'
import { present } from '../../../engine/state.ts'
import { explorableSides } from '../board/exploring.ts'
import { adjacentTiles, tileOf } from '../board/map.ts'
import { targetsInReach } from '../combat/attacks.ts'
import { heal, hit, rollAgainstEach } from '../combat/damage.ts'
import { ADVANTAGES, type AdvantageId } from '../data/cards.ts'
import { FACES } from '../data/warriors.ts'
import { activate, isFresh, mayFight, spendAttack, stepsLeft } from '../phases/activation.ts'
import type { GameState, Warrior } from '../state.ts'
import type { Aim, GameChoice, GameTurn } from '../steps.ts'
import {
  addMark,
  headcount,
  humans,
  isDemonOrHound,
  isExhausted,
  teamOf,
  warriorById,
  warriorsOn,
} from '../warriors/roster.ts'
import { giftOnLine } from '../warriors/stats.ts'
import { aimWords, type CardRule, cardFace, onEach, onEachTile, type Timing } from './card-rule.ts'

const GRENADE_HITS_ON = 3

export function nobodyHasActed(state: GameState): boolean {
  return !state.activation && humans(state).every((human) => !human.done)
}

export function nobodyHasADie(state: GameState): boolean {
  return humans(state).every((human) => human.die === 0)
}

function grenadeThrows(state: GameState, thrower: Warrior): Aim[] {
  if (isExhausted(thrower) || !mayFight(state, thrower)) return []
  return adjacentTiles(state, tileOf(state, thrower))
    .filter(({ id }) =>
      state.warriors.some((other) => other.tile === id && teamOf(other) === 'demon'),
    )
    .map((tile) => ({ piece: thrower.id, tile: tile.id }))
}

function boostActivation(mark: string): CardRule['resolve'] {
  return (turn, { target }) => {
    const human = warriorById(turn.state, target)
    activate(turn, human)
    addMark(human, mark)
  }
}

/** Our Faith Will Protect Us is missing here, as it is only ever played in answer. */
const RULES: Partial<Record<AdvantageId, CardRule>> = {
  grenade: {
    when: ['human-action'],
    aims: (state) => humans(state).flatMap((human) => grenadeThrows(state, human)),
    odds: () => `Everyone there is hit on ${GRENADE_HITS_ON}+: 67% each`,
    resolve: (turn, { piece, tile }) => {
      const { state } = turn
      const thrower = warriorById(state, piece)
      activate(turn, thrower)
      spendAttack(state, thrower)
      const caught = state.warriors.filter((warrior) => warrior.tile === tile)
      rollAgainstEach(turn, 'The Grenade', caught, GRENADE_HITS_ON, {
        cause: 'grenade',
        by: thrower.id,
      })
    },
  },
  oil: {
    when: ['assignment', 'human-action'],
    aims: (state) => (nobodyHasActed(state) && !state.effects.includes('oil') ? [{}] : []),
    resolve: ({ state }) => state.effects.push('oil'),
  },
  map: {
    when: ['human-action'],
    aims: (state) => {
      const canExplore = (human: Warrior): boolean =>
        stepsLeft(state, human) > 0 && explorableSides(state, human).length > 0
      return !state.effects.includes('map') && humans(state).some(canExplore) ? [{}] : []
    },
    resolve: ({ state }) => state.effects.push('map'),
  },
  flask: {
    when: ['human-action'],
    aims: (state) => onEach(humans(state).filter((human) => human.lost.length > 0)),
    resolve: (turn, { target }) => {
      const patient = warriorById(turn.state, target)
      const tooLate = isExhausted(patient) && !nobodyHasActed(turn.state)
      if (tooLate && giftOnLine(patient, patient.die)) addMark(patient, 'gift-missed')
      turn.next(heal({ warrior: patient.id }))
    },
  },
  run: {
    when: ['human-action'],
    aims: (state) => onEach(humans(state).filter((human) => isFresh(state, human))),
    resolve: boostActivation('run'),
  },
  'close-ranks': {
    when: ['human-action'],
    aims: (state) => onEachTile(humans(state).map((human) => human.tile)),
    resolve: ({ state }, { tile }) => {
      for (const human of warriorsOn(state, present(tile, 'tile'), 'human'))
        addMark(human, 'close-ranks')
    },
  },
  'strike-hard': {
    when: ['human-action'],
    aims: (state) =>
      onEach(
        humans(state).filter(
          (human) => mayFight(state, human) && targetsInReach(state, human).length > 0,
        ),
      ),
    resolve: boostActivation('strike-hard'),
  },
  'steady-nerves': {
    when: ['assignment'],
    aims: (state) =>
      distinct(nobodyHasADie(state) ? state.actionDice : []).flatMap((from) =>
        FACES.filter((to) => to !== from).map((to): Aim => ({ faces: [from, to] })),
      ),
    resolve: ({ state }, { faces }) => {
      const [from, to] = present(faces, 'faces')
      removeFrom(state.actionDice, from)
      state.actionDice = [...state.actionDice, to].sort()
    },
  },
  'holy-water': {
    when: ['human-action'],
    aims: (state) =>
      onEach(
        state.warriors.filter(
          (foe) => isDemonOrHound(foe) && headcount(state, foe.tile, 'human') > 0,
        ),
      ),
    resolve: (turn, { target }) =>
      turn.next(hit({ target: present(target, 'target'), blow: { cause: 'holy-water' } })),
  },
}

export function advantageChoices(state: GameState, timing: Timing): GameChoice[] {
  return distinct(state.advantages.hand.toSorted()).flatMap((card) => {
    const rule = RULES[card]
    if (!rule?.when.includes(timing)) return []
    const { name } = ADVANTAGES[card]
    return rule.aims(state).map((aim) => ({
      ...cardFace(state, card, name, aim),
      ...(rule.odds ? { odds: rule.odds(state, aim) } : {}),
      intent: { type: 'advantage' as const, card, aim },
      run: (turn: GameTurn) => {
        removeFrom(state.advantages.hand, card)
        turn.log(`The Human player plays ${name}${aimWords(state, aim)}.`, {
          topic: `card/${card}`,
        })
        rule.resolve(turn, aim)
      },
    }))
  })
}
