import type { VNode } from 'preact'
import type { ClockSetting } from '../../worker/contract/clock.ts'
import { countOf, dayOptions, ON_TIMEOUT } from '../ui/clock-wording.ts'
import { Segments, Select } from '../ui/fields.tsx'

const TERMS = { onTimeout: 'decide', holidayDays: 7 } as const
const USUAL = {
  none: null,
  'per-turn': { kind: 'per-turn', days: 3, ...TERMS },
  bank: { kind: 'bank', days: 7, incrementHours: 24, ...TERMS },
} as const

const KINDS = [
  { value: 'none', label: 'No clock' },
  { value: 'per-turn', label: 'Days per turn' },
  { value: 'bank', label: 'Time bank' },
] as const

const INCREMENTS = [0, 6, 12, 24, 48].map((value) => ({ value, label: countOf(value, 'hour') }))
const TIMEOUTS = (['decide', 'bot', 'forfeit'] as const).map((value) => ({
  value,
  label: ON_TIMEOUT[value],
}))

interface ClockPickerProps {
  clock: ClockSetting | null
  onChange(clock: ClockSetting | null): void
}

export function ClockPicker({ clock, onChange }: ClockPickerProps): VNode {
  return (
    <section class="panel stack">
      <h2>Clock</h2>
      <Segments<keyof typeof USUAL>
        label="Time to move"
        hint={clock ? 'Players get two reminders before their time runs out.' : undefined}
        value={clock?.kind ?? 'none'}
        options={KINDS}
        onChange={(kind) => onChange(USUAL[kind])}
      />
      {clock && (
        <>
          <Select
            label={clock.kind === 'bank' ? 'In the bank' : 'For each turn'}
            value={clock.days}
            options={dayOptions([1, 2, 3, 5, 7, 14, 30])}
            onChange={(days) => onChange({ ...clock, days })}
          />
          {clock.kind === 'bank' && (
            <Select
              label="Added after each turn"
              value={clock.incrementHours}
              options={INCREMENTS}
              onChange={(incrementHours) => onChange({ ...clock, incrementHours })}
            />
          )}
          <Select
            label="If time runs out"
            hint={
              clock.onTimeout === 'decide'
                ? 'They can wait, replace the player or claim the game.'
                : undefined
            }
            value={clock.onTimeout}
            options={TIMEOUTS}
            onChange={(onTimeout) => onChange({ ...clock, onTimeout })}
          />
          <Select
            label="Holiday for each player"
            value={clock.holidayDays}
            options={dayOptions([0, 3, 7, 14, 30])}
            onChange={(holidayDays) => onChange({ ...clock, holidayDays })}
          />
        </>
      )}
    </section>
  )
}
