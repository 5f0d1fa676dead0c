import type { ClockSetting } from '../../worker/contract/clock.ts'

export function countOf(count: number, unit: 'day' | 'hour'): string {
  return `${count} ${unit}${count === 1 ? '' : 's'}`
}

export const ON_TIMEOUT: Record<ClockSetting['onTimeout'], string> = {
  decide: 'The others decide',
  bot: 'The bot plays that turn',
  forfeit: 'The player forfeits',
}

export function describeClock(setting: ClockSetting): string {
  const days = countOf(setting.days, 'day')
  const pace =
    setting.kind === 'per-turn'
      ? `${days} per turn`
      : `A bank of ${days}, plus ${countOf(setting.incrementHours, 'hour')} per turn`
  const holiday = setting.holidayDays > 0 ? countOf(setting.holidayDays, 'day') : 'no days'
  const timeout = ON_TIMEOUT[setting.onTimeout].toLowerCase()
  return `${pace}, with ${holiday} of holiday. If time runs out, ${timeout}.`
}

/** "Mon 14 Jan, 12:00", in the player's own time zone. */
export function dateAndTime(instant: number): string {
  const parts = { weekday: 'short', day: 'numeric', month: 'short' } as const
  return new Date(instant).toLocaleString('en-GB', { ...parts, hour: '2-digit', minute: '2-digit' })
}

export function dayOptions(counts: number[]): { value: number; label: string }[] {
  return counts.map((value) => ({ value, label: value > 0 ? countOf(value, 'day') : 'None' }))
}
