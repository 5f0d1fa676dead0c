import { isAwaited, taskSquares } from '../adventures/tasks.ts'
import { workingSquares } from '../dungeon/digging.ts'
import { planOf } from '../dungeon/floor-plan.ts'
import {
  entrySquares,
  exitSquares,
  isBelow,
  isRoom,
  landingOf,
  obstacleAt,
  sectionAt,
  squaresOf,
  stairOf,
  unexploredDoors,
} from '../dungeon/sections.ts'
import { type Square, sectionOf, squareAt } from '../dungeon/squares.ts'
import { SPELLS } from '../magic/spells.ts'
import type { Errand, Obstacle, Quest, Warrior } from '../state.ts'
import { canWalk } from '../warriors/moving.ts'
import {
  holderOf,
  inDungeon,
  leaderOf,
  missingWounds,
  onBoard,
  warriorOf,
} from '../warriors/party.ts'

/** Where an errand leads, and who has work to do there. The others keep out of their way. */
export interface Destination {
  squares: Square[]
  workers: Warrior[]
}

export function obstacleOf(state: Quest, errand: Errand): Obstacle | undefined {
  if (errand.kind === 'unlock') return obstacleAt(state, errand.section, 'portcullis')
  return errand.kind === 'dig' ? obstacleAt(state, errand.section, errand.obstacle) : undefined
}

/** The squares just outside a section's entry. */
function thresholdOf(state: Quest, section: number): Square[] {
  const { parent, via } = sectionAt(state, section)
  return parent === null ? [] : exitSquares(state, parent, via)
}

export function isUnbroachedRoom(state: Quest, section: number): boolean {
  return !sectionAt(state, section).entered && isRoom(sectionAt(state, section))
}

/** Where a warrior leaves his level for the other. */
export function stairwayFrom(state: Quest, lower: boolean): Square[] {
  const section = lower ? landingOf(state) : stairOf(state)
  if (section === null) return []
  return lower ? entrySquares(section) : squaresOf(state, section)
}

export function destinationOf(state: Quest, errand: Errand): Destination {
  const leader = leaderOf(state)
  switch (errand.kind) {
    case 'explore':
      return { squares: exitSquares(state, errand.section, errand.exit), workers: [leader] }
    case 'enter':
      return { squares: thresholdOf(state, errand.section), workers: [] }
    case 'go':
      return { squares: [0, 1].map((x) => squareAt(errand.section, { x, y: 1 })), workers: [] }
    case 'unlock':
    case 'dig': {
      const obstacle = obstacleOf(state, errand)
      const workers =
        errand.kind === 'dig'
          ? errand.diggers.map((id) => warriorOf(state, id))
          : [holderOf(state, 'key') ?? leader]
      return { squares: obstacle ? workingSquares(state, obstacle) : [], workers }
    }
    case 'descend':
      return { squares: stairwayFrom(state, false), workers: [] }
    case 'climb':
      return { squares: stairwayFrom(state, true), workers: [] }
    case 'task': {
      const workers = onBoard(state).filter((warrior) => isAwaited(state, warrior))
      return { squares: taskSquares(state), workers }
    }
    case 'rescue': {
      const trapped = onBoard(state).find(({ inPit }) => inPit)
      const squares = trapped ? planOf(state).neighbours(trapped.at) : []
      return { squares, workers: [holderOf(state, 'rope') ?? leader] }
    }
    case 'rest':
      return { squares: [], workers: [] }
  }
}

function errandsAtObstacles(state: Quest): Errand[] {
  const keyholder = holderOf(state, 'key')
  return state.obstacles.flatMap(({ kind, section }): Errand[] => {
    const dig: Errand = { kind: 'dig', section, obstacle: kind, diggers: [] }
    const hasKey = kind === 'portcullis' && keyholder && canWalk(keyholder)
    return hasKey ? [{ kind: 'unlock', section }] : [dig]
  })
}

function isWorthResting(state: Quest): boolean {
  const canHeal = state.spells.some((id) => SPELLS[id].role === 'heal')
  return canHeal && inDungeon(state).some((warrior) => missingWounds(warrior) > 0)
}

/** Each march that the leader could order now. Diggers are named afterwards. */
export function openErrands(state: Quest): Errand[] {
  const leader = leaderOf(state)
  const party = inDungeon(state)
  const here = sectionOf(leader.at)
  const journeys: Errand[] = [
    ...unexploredDoors(state)
      .filter(({ section }) => !isUnbroachedRoom(state, section))
      .flatMap((door): Errand[] =>
        [true, false].map((onward) => ({ kind: 'explore', ...door, onward })),
      ),
    ...errandsAtObstacles(state),
    ...[...state.sections.keys()]
      .filter((section) => section !== here)
      .map(
        (section): Errand => ({ kind: isUnbroachedRoom(state, section) ? 'enter' : 'go', section }),
      ),
    { kind: isBelow(state, leader.at) ? 'climb' : 'descend' },
  ]
  if (party.some((warrior) => isAwaited(state, warrior))) journeys.unshift({ kind: 'task' })
  const field = planOf(state).field(leader.at)
  const canReach = (errand: Errand): boolean =>
    (errand.kind === 'enter'
      ? entrySquares(errand.section)
      : destinationOf(state, errand).squares
    ).some((square) => field.has(square))
  const rescues: Errand[] = party.some(({ inPit }) => inPit) ? [{ kind: 'rescue' }] : []
  const rests: Errand[] = (isWorthResting(state) ? [1, 3, 10] : [1]).map((turns) => ({
    kind: 'rest',
    turns,
  }))
  return [...rescues, ...(canWalk(leader) ? journeys.filter(canReach) : []), ...rests]
}
