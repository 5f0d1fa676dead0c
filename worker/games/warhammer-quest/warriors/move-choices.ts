import { pathTo } from '../../../engine/geometry/paths.ts'
import { chanceToReach } from '../../../engine/odds.ts'
import { listed, percent } from '../../../engine/phrases.ts'
import { removeFrom } from '../../../engine/piles.ts'
import { strandedBy } from '../dungeon/light.ts'
import { isOnStair, sectionName, stairOf } from '../dungeon/sections.ts'
import { sectionOf, squareId } from '../dungeon/squares.ts'
import { footOfStair, goDown, goUp } from '../dungeon/stair.ts'
import type { QuestChoice } from '../kit.ts'
import type { Activation, Quest, Warrior } from '../state.ts'
import { bridgeStep, canWalk, isPinned, walk, walksOf, wayUp } from './moving.ts'
import { isStanding, nameOf } from './party.ts'
import { PROFILES } from './profiles.ts'

export function darkWarning(state: Quest, warrior: Warrior, section: number): string | undefined {
  const stranded = strandedBy(state, warrior, section)
  if (stranded.length === 0) return undefined
  return `${listed(stranded.map(nameOf))} will be lost if still out of the light when the turn ends.`
}

/** Pinned, and not one who slips away without a roll. */
export function isHeld(state: Quest, warrior: Warrior): boolean {
  return PROFILES[warrior.id].escape > 1 && isPinned(state, warrior)
}

function escapeChoice(warrior: Warrior, acting: Activation): QuestChoice {
  const needed = PROFILES[warrior.id].escape
  return {
    id: 'escape',
    label: `Try to break away (${needed}+)`,
    odds: `${percent(chanceToReach(needed))} to get free; he fights either way`,
    final: true,
    intent: { kind: 'escape' },
    run: (turn) => {
      const die = turn.die()
      acting.struggled = true
      if (die >= needed) removeFrom(warrior.effects, 'pinned')
      turn.log(`${nameOf(warrior)} ${die >= needed ? 'breaks away' : 'stays pinned'}.`, {
        dice: [die],
        piece: warrior.id,
        topic: 'rule/pinning',
      })
    },
  }
}

function descentChoices(state: Quest, warrior: Warrior, acting: Activation): QuestChoice[] {
  const foot = isOnStair(state, warrior.at) ? footOfStair(state) : undefined
  if (foot === undefined) return []
  return [
    {
      id: 'descend',
      label: 'Go down the stair',
      confirm: darkWarning(state, warrior, sectionOf(foot)),
      final: true,
      intent: { kind: 'descend' },
      run: (turn) => {
        acting.spent = true
        goDown(turn, warrior, foot)
      },
    },
  ]
}

export function moveChoices(state: Quest, warrior: Warrior, acting: Activation): QuestChoice[] {
  if (!canWalk(warrior)) return []
  if (isHeld(state, warrior)) return acting.struggled ? [] : [escapeChoice(warrior, acting)]
  const walks = walksOf(state, warrior)
  const hasBridge = state.sections.some(({ card }) => card === 'firechasm')
  const warnings = new Map<number, string | undefined>()
  const choices: QuestChoice[] = []
  for (const to of walks.keys()) {
    if (to === warrior.at) continue
    const section = sectionOf(to)
    if (!warnings.has(section)) warnings.set(section, darkWarning(state, warrior, section))
    const risksBridge = hasBridge && bridgeStep(state, warrior, pathTo(walks, to) ?? []) >= 0
    const place = squareId(to)
    choices.push({
      id: `move-${place}`,
      label: `Move to ${place} (${sectionName(state, section)})`,
      place,
      confirm: warnings.get(section),
      odds: risksBridge ? '17% to be burnt at the bridge' : undefined,
      final: risksBridge || (!state.depths && isOnStair(state, to)),
      intent: { kind: 'move', to },
      run: (turn) => {
        acting.moved = true
        walk(turn, warrior, walks, to)
      },
    })
  }
  const edge = wayUp(state, walks)
  if (edge !== undefined) {
    choices.push({
      id: 'climb',
      label: 'Go back up the stair',
      confirm: darkWarning(state, warrior, stairOf(state) ?? 0),
      final: true,
      intent: { kind: 'climb' },
      run: (turn) => {
        acting.moved = true
        walk(turn, warrior, walks, edge)
        if (warrior.at === edge && isStanding(warrior)) goUp(turn, warrior)
      },
    })
  }
  return [...choices, ...descentChoices(state, warrior, acting)]
}
