import { present } from '../../engine/state.ts'
import type { NightTurn } from './kit.ts'
import type { Aim, Night, Play } from './state.ts'

/** The points at which a card, an Item or an ability may be used. They are a stored format. */
export type Timing =
  // The Zombies' own turn
  | 'start'
  | 'drawn'
  | 'march'
  | 'closing'
  // The Heroes' own turn
  | 'between'
  | 'move'
  | 'overloaded'
  | 'last-call'
  // Windows
  | 'answer'
  | 'before-move'
  | 'before-fight'
  | 'fight'
  | 'beaten'
  | 'unbroken'
  | 'wound'
  | 'wounded'
  | 'rolled'
  | 'door'
  | 'gun-kill'

/** A timing, and whom or what it concerns. */
export interface Moment extends Aim {
  when: Timing
}

/** When a Hero card that names no time of its own may be played. */
export const UNTIMED: readonly Timing[] = ['between', 'before-move', 'before-fight', 'fight']
export const OUTSIDE_FIGHTS: readonly Timing[] = ['between', 'before-move', 'before-fight']

/** Advice from here up is followed by default. Anything above 0 would do some good. */
export const CALLED_FOR = 10
export const HELPFUL = 1

export interface Use {
  /** The card, the Hero or the team power that it belongs to. */
  source: string
  /** For an ability, which has no card to name it. */
  title?: { name: string; topic: string }
  when: readonly Timing[]
  /** Every legal aim. `user` holds the seat, and the Hero whose Item or ability this is. */
  aims(state: Night, moment: Moment, user: Pick<Play, 'seat' | 'by'>): Aim[]
  /** Finishes "Recovery: …". */
  says(state: Night, play: Play): string
  resolve(turn: NightTurn, play: Play): void
  /** How good it would be now, for standing orders and bots. It uses no hidden fact. */
  advice(state: Night, play: Play, moment: Moment): number
  /** It does nothing if the fight ends while it is being answered. */
  needsFight?: true
  /** Played as the Zombie Turn closes, it is answered and resolved once the Hero Turn opens. */
  waitsForHeroTurn?: true
}

const byId = new Map<string, Use>()
const byTiming = new Map<Timing, Map<string, [string, Use][]>>()

/** Gives a card, an Item or an ability one more way to be used. The id is a stored format. */
export function defineUse(id: string, use: Use): void {
  if (byId.has(id)) throw new Error(`Two uses are named ${id}`)
  byId.set(id, use)
  for (const when of use.when) {
    const bySource = byTiming.get(when) ?? new Map<string, [string, Use][]>()
    bySource.set(use.source, [...(bySource.get(use.source) ?? []), [id, use]])
    byTiming.set(when, bySource)
  }
}

export function definitionOf(play: Play): Use {
  return present(byId.get(play.use), 'use')
}

export function allUses(): string[] {
  return [...byId.keys()]
}

export function timingsOf(source: string): Timing[] {
  return [...byTiming.keys()].filter((when) => byTiming.get(when)?.has(source))
}

/** Adds to `plays` each way in which a seat could now use a card, an Item or an ability. */
export function collectPlays(
  plays: Play[],
  state: Night,
  source: string,
  moment: Moment,
  user: Pick<Play, 'seat' | 'by'>,
): void {
  const uses = byTiming.get(moment.when)?.get(source)
  // A second copy of a card would only repeat the choices of the first.
  if (!uses || plays.some((play) => play.by === user.by && uses.some(([id]) => id === play.use)))
    return
  for (const [id, use] of uses) {
    for (const aim of use.aims(state, moment, user))
      plays.push(Object.assign({ use: id }, user, aim))
  }
}

/** The aims of a use that has no target. */
export function provided(condition: unknown): Aim[] {
  return condition ? [{}] : []
}

export function atHeroes(heroes: readonly { id: NonNullable<Aim['hero']> }[]): Aim[] {
  return heroes.map(({ id }) => ({ hero: id }))
}

/** Advice for something that does good, and is called for if the need is pressing. */
export function urgency(pressing: unknown, rank = 0): number {
  return (pressing ? CALLED_FOR : HELPFUL) + rank
}
