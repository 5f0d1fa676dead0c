import type { ClockSetting } from '../../contract/clock.ts'
import { counted } from '../../engine/phrases.ts'
import { present, type Seat } from '../../engine/state.ts'
import type { ClockJob } from '../../jobs/job.ts'
import type { Services } from '../../services.ts'
import { untilSettled } from '../../statements.ts'
import { HOUR } from '../../time.ts'
import { addBotMoves } from '../bot.ts'
import { Change } from '../change.ts'
import { playersBut, seatName, tell } from '../news.ts'
import { readTable } from '../read.ts'
import { addResignation } from '../resign.ts'
import { rolesAt } from '../show.ts'
import type { StoredTable } from '../stored.ts'
import { addVoiding } from '../void.ts'
import { type Alarm, afterAlarm, dueAlarm } from './arithmetic.ts'
import { alterClock, clockAt, lateSeats } from './table-clock.ts'

type OnTimeout = ClockSetting['onTimeout']

const THREATS: Record<OnTimeout, string> = {
  bot: 'After that, the bot plays this turn for you.',
  decide: 'After that, the others may replace you or claim the game.',
  forfeit: 'After that, you forfeit the game.',
}

const CONSEQUENCES: Record<OnTimeout, string> = {
  bot: 'The bot plays this turn for you. You are still in the game.',
  decide: 'You can still move, until the others replace you or claim the game.',
  forfeit: 'You have forfeited the game.',
}

function inWords(time: number): string {
  const hours = Math.round(time / HOUR)
  if (hours >= 48) return `about ${counted(Math.round(hours / 24), 'day')}`
  return hours > 0 ? `about ${counted(hours, 'hour')}` : 'less than an hour'
}

function sendAlarm(change: Change, seat: Seat, alarm: Alarm, onTimeout: OnTimeout): void {
  const { table } = change
  const playerId = present(table.seats[seat]?.playerId, 'player on the clock')
  if (alarm !== 'timeout') {
    const left = inWords(table.progress.clock?.seats[seat]?.left ?? 0)
    const title = alarm === 'reminder' ? 'Reminder' : 'Last reminder'
    const lines = [`You have ${left} left to move.`, THREATS[onTimeout]]
    tell(change, [playerId], { type: 'game.reminder', title, lines })
    return
  }
  const type = 'game.timeout'
  tell(change, [playerId], { type, title: 'Your time ran out', lines: [CONSEQUENCES[onTimeout]] })
  if (onTimeout !== 'decide') return
  tell(change, playersBut(table, playerId), {
    type,
    title: 'A player is out of time',
    lines: [
      `${seatName(table, seat)} is out of time.`,
      'You can wait, replace them or claim the game.',
    ],
  })
}

/** Rings what is due. Someone with several seats hears each alarm once. */
function ringAlarms(change: Change, now: number, onTimeout: OnTimeout): void {
  const { table } = change
  const clock = present(clockAt(table, now), 'clock')
  const sent = new Set<string>()
  clock.seats.forEach((time, seat) => {
    const alarm = dueAlarm(clock, time)
    if (!alarm) return
    alterClock(table, now, (current) => afterAlarm(current, seat, alarm))
    const mark = table.progress.marks[seat]
    // The others' link was for an earlier time-out, from which the player came back.
    if (mark?.offer?.by === 'table') mark.offer = undefined
    const occasion = `${table.seats[seat]?.playerId} ${alarm}`
    if (!sent.has(occasion)) sendAlarm(change, seat, alarm, onTimeout)
    sent.add(occasion)
  })
}

/** Resigns a seat for lack of time. */
export function addForfeit(change: Change, seat: Seat): void {
  const { table } = change
  if (table.status !== 'playing') return
  change.announce({ kind: 'ruling', seat: null }, `Out of time: ${rolesAt(table)[seat]?.role}.`)
  addResignation(change, seat)
}

/** If rivals have all run out together, none of them has earned a win. */
function areAllLate(table: StoredTable, late: Seat[]): boolean {
  const roles = rolesAt(table)
  const teams = new Set(late.map((seat) => roles[seat]?.team))
  const isOut = (seat: Seat): boolean =>
    late.includes(seat) ||
    table.progress.marks[seat]?.resigned === true ||
    (table.seats[seat]?.kind === 'bot' && teams.has(roles[seat]?.team))
  return teams.size > 1 && roles.every((_, seat) => isOut(seat))
}

function enforce(services: Services, change: Change, onTimeout: OnTimeout): void {
  const { table } = change
  const late = lateSeats(table, services.now)
  const [first] = late
  if (first === undefined || onTimeout === 'decide') return
  if (onTimeout === 'bot') {
    addBotMoves(services, change, [first], () => lateSeats(table, services.now).includes(first))
  } else if (areAllLate(table, late)) {
    addVoiding(change, 'Every player ran out of time.')
  } else {
    for (const seat of late) addForfeit(change, seat)
  }
}

/** Its write replaces the game's wake-up, so a second run of the same job finds nothing to do. */
export function runClockJob(services: Services, { gameId, revision }: ClockJob): Promise<void> {
  return untilSettled(async () => {
    const table = await readTable(services, gameId)
    if (table?.status !== 'playing' || table.progress.wakeUp?.revision !== revision) return
    const { onTimeout } = present(table.charter.clock, 'clock')
    const change = new Change(services, table, [])
    table.progress.wakeUp = undefined
    ringAlarms(change, services.now, onTimeout)
    enforce(services, change, onTimeout)
    await change.commit()
  })
}
