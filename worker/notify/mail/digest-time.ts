import { DAY, MINUTE } from '../../time.ts'

const QUARTER_HOUR = 15 * MINUTE

/** The first moment after `now` at which the player's own clock strikes the hour, once a day. */
export function nextDigestAt(now: number, hour: number, timeZone: string): number {
  const clock = new Intl.DateTimeFormat('en-CA', {
    timeZone,
    hourCycle: 'h23',
    day: 'numeric',
    hour: 'numeric',
  })
  const read = (time: number): { day: string; struck: boolean } => {
    const parts = clock.formatToParts(time)
    const part = (type: string): string => parts.find((found) => found.type === type)?.value ?? ''
    return { day: part('day'), struck: Number(part('hour')) >= hour }
  }
  // Every zone is a whole number of quarter hours from UTC. Looking for the first time at or past
  // the hour copes with the nights on which it is skipped or comes twice.
  let time = now - (now % QUARTER_HOUR)
  let before = read(time)
  while (time < now + 2 * DAY) {
    time += QUARTER_HOUR
    const after = read(time)
    if (after.struck && (!before.struck || after.day !== before.day)) break
    before = after
  }
  return time
}
