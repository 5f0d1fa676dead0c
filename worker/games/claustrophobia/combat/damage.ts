import { counted } from '../../../engine/phrases.ts'
import { removeFrom } from '../../../engine/piles.ts'
import { bestBy } from '../../../engine/preference.ts'
import { placeOf } from '../board/map.ts'
import { isCarrier } from '../board/tokens.ts'
import { PROFILES } from '../data/warriors.ts'
import { losingLines } from '../order-kinds.ts'
import { rulesOf } from '../scenario.ts'
import {
  type Blow,
  DEMON_SEAT,
  type GameState,
  HUMAN_SEAT,
  type Warrior,
  type WarriorId,
} from '../state.ts'
import { decision, type GameChoice, type GameTurn, rated, step } from '../steps.ts'
import type { Stats } from '../view.ts'
import {
  addMark,
  findWarrior,
  humans,
  intactLines,
  isDemonOrHound,
  isHuman,
  nameOf,
  rankOf,
  removeMark,
  removeWarrior,
  warriorById,
  wields,
} from '../warriors/roster.ts'
import { giftInForce, giftOnLine, lineOf } from '../warriors/stats.ts'

const BURST_HITS_ON = 4

/** "line 3 (2/1/4)" */
export function lineName(warrior: Warrior, face: number): string {
  const { mvt, cbt, def } = lineOf(warrior, face)
  return `line ${face} (${mvt}/${cbt}/${def})`
}

export function kill(turn: GameTurn, victim: Warrior, blow: Blow): void {
  const { state } = turn
  const dropped = removeWarrior(state, victim, 'dead')
  turn.log(`${nameOf(victim)} ${rankOf(victim) === 'thing' ? 'is destroyed' : 'dies'}.`, {
    piece: victim.id,
    place: placeOf(victim.tile),
  })
  rulesOf(state).onKill?.(turn, victim, blow, dropped)
  if (victim.kind === 'bloated-demon') {
    const near = state.warriors.filter(
      (other) => other.tile === victim.tile && rankOf(other) !== 'thing',
    )
    rollAgainstEach(turn, 'The burst', near, BURST_HITS_ON, { cause: 'burst' })
  }
}

/** Rolls a die for each target, and queues a hit for each die that reaches `needs`. */
export function rollAgainstEach(
  turn: GameTurn,
  what: string,
  targets: readonly Warrior[],
  needs: number,
  blow: Blow,
): void {
  // Carriers come last, for the scenarios in which their escorts must fall first.
  const carries = (warrior: Warrior): number => Number(isCarrier(turn.state, warrior))
  for (const target of targets.toSorted((a, b) => carries(a) - carries(b))) {
    const die = turn.die()
    turn.log(
      `${what} ${die >= needs ? 'hits' : 'misses'} ${nameOf(target)}: ${die} against ${needs}.`,
      {
        dice: [die],
        target: target.id,
      },
    )
    if (die >= needs) turn.next(hit({ target: target.id, blow: { ...blow } }))
  }
}

interface Wound {
  target: WarriorId
  blow: Blow
}

function cancelLine(turn: GameTurn, human: Warrior, face: number, blow: Blow): void {
  human.lost.push(face)
  human.health--
  rulesOf(turn.state).onLineLost?.(turn, human)
  if (human.health === 0) kill(turn, human, blow)
}

function lineChoices(state: GameState, { target, blow }: Wound): GameChoice[] {
  const human = warriorById(state, target)
  return intactLines(human).map((face) => ({
    id: `lose-${face}`,
    label: `${nameOf(human)} loses ${lineName(human, face)}`,
    piece: target,
    variant: String(face),
    intent: rated(othersWithout(state, face) * 2 + lineWorth(human, face)),
    run: (turn) => cancelLine(turn, human, face, blow),
  }))
}

function othersWithout(state: GameState, face: number): number {
  return humans(state).filter(({ lost }) => lost.includes(face)).length
}

function lineWorth(human: Warrior, face: number): number {
  const { mvt, cbt, def } = lineOf(human, face)
  return 2 * mvt + cbt + def + (giftOnLine(human, face) ? 4 : 0)
}

const KEPT: Record<string, keyof Stats> = { 'keep-attack': 'cbt', 'keep-defence': 'def' }

const loseLine = decision<Wound>('lose-line', {
  seat: () => HUMAN_SEAT,
  ask: (state, { target }) => `${nameOf(warriorById(state, target))} is hit. Which line is lost?`,
  topic: 'rule/wounds',
  lesson:
    'Each hit on a Human cancels one of six lines, and the sixth kills. A Human who is later ' +
    'given the die of a cancelled line can do almost nothing for that round.',
  final: true,
  order: {
    kind: losingLines,
    decide: (policy, { state, data }) => {
      const human = warriorById(state, data.target)
      const face = bestBy(
        intactLines(human),
        (face) => (giftOnLine(human, face) ? 0 : 1),
        (face) => (policy === 'spread' ? -othersWithout(state, face) : 0),
        (face) => -lineOf(human, face)[KEPT[policy] ?? 'mvt'],
        (face) => -lineOf(human, face).cbt,
      )
      return `lose-${face}`
    },
  },
  choices: lineChoices,
})

const aimHit = decision<Wound>('aim-hit', {
  seat: () => DEMON_SEAT,
  ask: (state, { target }) => `Which line of ${nameOf(warriorById(state, target))} do you cancel?`,
  topic: 'card/critical-hit',
  final: true,
  choices: lineChoices,
})

const woundHuman = step<Wound>('wound-human', (turn, wound) => {
  const human = findWarrior(turn.state, wound.target)
  if (!human) return
  turn.log(`${nameOf(human)} is wounded.`, { piece: human.id, wounds: 1 })
  turn.next(wound.blow.aimed ? aimHit(wound) : loseLine(wound))
})

function usualWounds(state: GameState, target: Warrior, { cause, by }: Blow): number {
  const { rank, bulletproof, hammerWounds } = PROFILES[target.kind]
  if (cause === 'ranged' && bulletproof) return 0
  const attacker = cause === 'melee' ? findWarrior(state, by) : undefined
  if (!attacker) return 1
  if (wields(attacker, 'hammer') && (rank === 'demon' || rank === 'thing')) {
    return hammerWounds ?? target.health
  }
  return isDemonOrHound(target) && giftInForce(state, attacker) === 'slay' ? 2 : 1
}

/** What one hit does to a target that is not Human. */
export function woundsPerHit(state: GameState, target: Warrior, blow: Blow): number {
  const usual = usualWounds(state, target, blow)
  return rulesOf(state).wounds?.(state, target, blow, usual) ?? usual
}

/** Deals wounds to a target that is not Human. */
export function woundMonster(turn: GameTurn, target: Warrior, wounds: number, blow: Blow): void {
  const name = nameOf(target)
  if (wounds === 0) {
    turn.log(`${name} is unharmed.`, { piece: target.id })
  } else if (wounds < target.health) {
    target.health -= wounds
    turn.log(`${name} takes ${counted(wounds, 'wound')}.`, { piece: target.id, wounds })
  } else if (removeMark(target, 'survival')) {
    target.health = 1
    turn.log(`${name} clings to life.`, { piece: target.id, topic: 'card/survival' })
  } else {
    kill(turn, target, blow)
  }
}

/** One hit lands on a warrior, if it is still there. A Hungry Tunnel makes it `doubled`. */
export const hit = step<Wound & { doubled?: boolean }>(
  'hit',
  (turn, { target: id, blow, doubled }) => {
    const { state } = turn
    const target = findWarrior(state, id)
    if (!target) return
    if (!isHuman(target)) {
      woundMonster(turn, target, woundsPerHit(state, target, blow) * (doubled ? 2 : 1), blow)
    } else if (target.kit.includes('resilient') && !target.marks.includes('shrugged')) {
      addMark(target, 'shrugged')
      turn.log(`${nameOf(target)} shrugs off the hit.`, { piece: id, topic: 'skill/resilient' })
    } else {
      turn.next(woundHuman({ target: id, blow }))
      if (doubled) turn.next(woundHuman({ target: id, blow: { ...blow } }))
    }
  },
)

export function healLine(turn: GameTurn, human: Warrior, face: number): void {
  if (!removeFrom(human.lost, face)) return
  human.health++
  const revived = human.die === face && removeMark(human, 'exhausted')
  const relief = revived ? ', and is no longer Exhausted' : ''
  turn.log(`${nameOf(human)} recovers ${lineName(human, face)}${relief}.`, { piece: human.id })
}

const chooseHealing = decision<{ warrior: WarriorId }>('choose-healing', {
  seat: () => HUMAN_SEAT,
  ask: (state, { warrior }) => `Which line does ${nameOf(warriorById(state, warrior))} recover?`,
  topic: 'rule/wounds',
  choices: (state, { warrior }) => {
    const human = warriorById(state, warrior)
    const exhausting = human.marks.includes('exhausted') ? human.die : 0
    return human.lost.toSorted().map((face) => ({
      id: `heal-${face}`,
      label: `${nameOf(human)} recovers ${lineName(human, face)}`,
      piece: warrior,
      variant: String(face),
      // Before the Initiative roll, the dice may follow at once.
      final: state.phase === 'initiative',
      intent: rated(
        face === exhausting ? 100 : othersWithout(state, face) * 2 + lineWorth(human, face),
      ),
      run: (turn) => healLine(turn, human, face),
    }))
  },
})

/** The Human player heals one line of the warrior, if it has lost any. */
export const heal = step<{ warrior: WarriorId }>('heal', (turn, { warrior }) => {
  if (findWarrior(turn.state, warrior)?.lost.length) turn.next(chooseHealing({ warrior }))
})
