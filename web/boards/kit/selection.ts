import type { OfferedChoice } from '../../../worker/engine/choice.ts'

/**
 * How a thing on the board stands to the decision. `ready`: tapping it starts a choice.
 * `picked`: it has been tapped. `target`: tapping it goes on with what is picked.
 */
export type Glow = 'ready' | 'picked' | 'target'

export interface Selection {
  /** The things tapped so far, with those that had no alternative. */
  picked: string[]
  /** The choices that are still possible. */
  candidates: OfferedChoice[]
  /** The candidates that need no further tap. The bar offers them. */
  complete: OfferedChoice[]
  /** The things that may be tapped first. */
  sources: Set<string>
  /** The things that may be tapped next. */
  targets: Set<string>
}

/** The things that are tapped to make a choice, in order. */
export function tapsOf({ card, piece, target, place }: OfferedChoice): string[] {
  return [card, piece, target, place].filter((id) => id !== undefined)
}

function following(choices: readonly OfferedChoice[], picked: readonly string[]): OfferedChoice[] {
  return choices.filter((choice) => {
    const taps = tapsOf(choice)
    return taps.length > 0 && picked.every((id, index) => taps[index] === id)
  })
}

function tapsAt(choices: readonly OfferedChoice[], index: number): Set<string> {
  return new Set(choices.flatMap((choice) => tapsOf(choice)[index] ?? []))
}

/** The next tap, if every candidate shares it and has more to settle after it. */
function foregone(candidates: readonly OfferedChoice[], index: number): string | undefined {
  const [only, ...others] = tapsAt(candidates, index)
  const unsettled = candidates.every(
    (choice) => tapsOf(choice).length > index + (candidates.length > 1 ? 0 : 1),
  )
  return others.length === 0 && unsettled ? only : undefined
}

/** Taps that no longer lead to a choice are dropped, so a piece stays picked while it can act. */
export function select(choices: readonly OfferedChoice[], tapped: readonly string[]): Selection {
  const picked = [...tapped]
  while (picked.length > 0 && following(choices, picked).length === 0) picked.pop()
  const candidates = following(choices, picked)
  for (let id = foregone(candidates, picked.length); id; id = foregone(candidates, picked.length)) {
    picked.push(id)
  }
  return {
    picked,
    candidates,
    complete: candidates.filter((choice) => tapsOf(choice).length === picked.length),
    sources: tapsAt(choices, 0),
    targets: picked.length > 0 ? tapsAt(candidates, picked.length) : new Set(),
  }
}

/** A piece with nearly all the places to go is the one whose move it is, and is picked without a tap. */
export function mainMover(choices: readonly OfferedChoice[]): string[] {
  const moves = choices.filter(({ card, piece, place }) => !card && piece && place)
  return [...tapsAt(moves, 0)].filter((id) => {
    const own = following(moves, [id]).length
    return own > 3 && own > 3 * (moves.length - own)
  })
}

export function glowOf({ picked, sources, targets }: Selection, id: string): Glow | undefined {
  if (targets.has(id)) return 'target'
  if (picked.includes(id)) return 'picked'
  return sources.has(id) ? 'ready' : undefined
}

/** Whether the last tap alone makes the choice, with nothing that the player should read first. */
function needsNoReview(choice: OfferedChoice): boolean {
  const aimed = choice.target !== undefined || choice.place !== undefined
  return aimed && !choice.odds && !choice.confirm && !choice.final
}

/** What tapping a glowing thing does: it makes a choice, or changes what is picked. */
export function afterTap(
  choices: readonly OfferedChoice[],
  selection: Selection,
  id: string,
): { choice: OfferedChoice } | { tapped: string[] } {
  const { picked, sources } = selection
  const glow = glowOf(selection, id)
  if (glow === 'picked') {
    const before = picked.slice(0, picked.indexOf(id))
    return { tapped: before.length > 0 && sources.has(id) ? [id] : before }
  }
  const tapped = glow === 'target' ? [...picked, id] : [id]
  const [choice, ...others] = following(choices, tapped)
  const settled = choice && others.length === 0 && tapsOf(choice).length === tapped.length
  // A tap on a friend who could also act may have been meant to pick that friend.
  const ambiguous = glow === 'target' && sources.has(id)
  return settled && !ambiguous && needsNoReview(choice) ? { choice } : { tapped }
}
