import { distanceAt, distancesFrom } from '../../board/map.ts'
import { moveChoices } from '../../board/movement.ts'
import { isCarrier } from '../../board/tokens.ts'
import type { GameState, Warrior, WarriorId } from '../../state.ts'
import { type GameChoice, rated } from '../../steps.ts'
import { findWarrior, isCondemned, nameOf } from '../../warriors/roster.ts'
import type { Own } from './relics.ts'

/** What Follow Me! leaves open to one carrier. */
interface Leash {
  carrier: Warrior
  /** The ids of the moves that it may make. */
  moves: string[]
  mayExplore: boolean
  /** It is out of touch and can get nearer, so it has to. */
  mustMove: boolean
}

function leaderOf(state: GameState<Own>, carriers: readonly Warrior[]): Warrior | undefined {
  const standIn: WarriorId | null = carriers.length > 1 ? state.own.standIn : null
  return findWarrior(state, 'redeemer') ?? findWarrior(state, standIn ?? undefined)
}

function leashes(state: GameState<Own>): Leash[] {
  const carriers = state.warriors.filter((one) => isCondemned(one) && isCarrier(state, one))
  const leader = leaderOf(state, carriers)
  const followers = carriers.filter((carrier) => carrier !== leader && !carrier.done)
  if (!leader || followers.length === 0) return []
  const distances = distancesFrom(state, [leader.tile], { hopeful: true })
  return followers.map((carrier) => {
    const gap = distanceAt(distances, carrier.tile)
    const all = moveChoices(state, carrier)
    const within = (most: number): string[] =>
      all
        .filter(
          ({ intent }) => intent?.type === 'move' && distanceAt(distances, intent.to.id) <= most,
        )
        .map(({ id }) => id)
    const inTouch = within(1)
    const moves = gap <= 1 || inTouch.length > 0 ? inTouch : within(gap - 1)
    return { carrier, moves, mayExplore: gap === 0, mustMove: gap > 1 && moves.length > 0 }
  })
}

function isAllowed(
  { id, intent }: GameChoice<Own>,
  { carrier, moves, mayExplore }: Leash,
): boolean {
  if (intent?.type === 'move' && intent.warrior === carrier) return moves.includes(id)
  return intent?.type === 'explore' && intent.warrior === carrier ? mayExplore : true
}

/** A carrier who has to move can end neither its activation nor the turn until it has. */
export function followingOnly(
  state: GameState<Own>,
  choices: GameChoice<Own>[],
): GameChoice<Own>[] {
  const all = leashes(state)
  const allowed = choices.filter((choice) => all.every((leash) => isAllowed(choice, leash)))
  const stragglers = all.filter(({ mustMove }) => mustMove)
  if (stragglers.length === 0) return allowed
  const active = stragglers.find(({ carrier }) => carrier.id === state.activation?.warrior)?.carrier
  return allowed
    .filter(({ id, piece, card, target }) =>
      active ? piece === active.id || (card && target === active.id) : id !== 'end',
    )
    .map((choice) =>
      stragglers.some(({ moves }) => moves.includes(choice.id))
        ? { ...choice, label: `${choice.label} (Follow Me!)`, intent: rated(0.5) }
        : choice,
    )
}

/** Tells the Human player why the turn cannot end yet. */
export function followingReminders(state: GameState<Own>): string[] {
  if (state.phase !== 'human-action') return []
  return leashes(state)
    .filter(({ mustMove }) => mustMove)
    .map(({ carrier }) => `Follow Me!: ${nameOf(carrier)} must move nearer before the turn can end`)
}
