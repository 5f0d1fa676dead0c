import type { Motion } from '../contract/clock.ts'
import { counted } from '../engine/phrases.ts'
import { present } from '../engine/state.ts'
import { Failure } from '../failure.ts'
import { DAY } from '../time.ts'
import { type Arrangement, refuseInLeague } from './arrange.ts'
import type { Change } from './change.ts'
import { paused } from './clock/arithmetic.ts'
import { alterClock, extendClock, lateSeats, runningClock } from './clock/table-clock.ts'
import { activePlayers, playersBut, seatName, tell } from './news.ts'
import { addVoiding } from './void.ts'

function inWords(motion: Motion): string {
  return motion.kind === 'void'
    ? 'to void the game, so that it counts for nobody'
    : `to pause the clocks for ${counted(motion.days, 'day')}`
}

function carryOut(change: Change, motion: Motion, now: number, lastToAgree: string): void {
  const { table } = change
  if (motion.kind === 'void') {
    addVoiding(change, 'The players agreed to void the game.')
    return
  }
  // To agree to a pause is to wait for whoever is late.
  for (const seat of lateSeats(table, now)) extendClock(table, now, seat, DAY)
  alterClock(table, now, (clock) => paused(clock, motion.days))
  tell(change, playersBut(table, lastToAgree), {
    type: 'game.paused',
    title: 'Paused',
    lines: [`Everyone has agreed ${inWords(motion)}.`],
  })
}

/** Proposes, or agrees to what is proposed already. It takes every player; bots have no say. */
export function propose(motion: Motion): Arrangement {
  return (change, { table, you, playerId }, { now }) => {
    const { progress, seats } = table
    refuseInLeague(table)
    if (motion.kind === 'pause') runningClock(table, now)
    const standing = progress.proposal
    const isNew = !standing || inWords(standing.motion) !== inWords(motion)
    const agreed = [...new Set([...(isNew ? [] : standing.agreed), ...you])]
    const hasAgreed = (id: string): boolean => agreed.some((seat) => seats[seat]?.playerId === id)
    const isCarried = activePlayers(table).every(hasAgreed)
    progress.proposal = isCarried ? undefined : { motion, agreed }
    if (isCarried) carryOut(change, motion, now, playerId)
    else if (isNew) {
      tell(change, playersBut(table, playerId), {
        type: 'game.proposal',
        title: 'A proposal',
        lines: [`${seatName(table, present(you[0], 'seat'))} proposes ${inWords(motion)}.`],
      })
    }
  }
}

/** Its maker withdraws it, or anyone else declines. */
export const dropProposal: Arrangement = ({ table }) => {
  table.progress.proposal = undefined
}

export const endPause: Arrangement = (change, { table, you, playerId }, { now }) => {
  const clock = runningClock(table, now)
  if (clock.pausedUntil <= clock.at) throw new Failure('not-allowed', 'The game is not paused.')
  table.progress.clock = paused(clock, 0)
  tell(change, playersBut(table, playerId), {
    type: 'game.resumed',
    title: 'The clocks run again',
    lines: [`${seatName(table, present(you[0], 'seat'))} ended the pause.`],
  })
}
