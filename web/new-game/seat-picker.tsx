import type { VNode } from 'preact'
import { Segments } from '../ui/fields.tsx'
import { type Plan, resized, rolesOf, type Sitter } from './plan.ts'

const SITTERS: { value: Sitter; label: string }[] = [
  { value: 'me', label: 'Me' },
  { value: 'open', label: 'A friend' },
  { value: 'bot', label: 'A bot' },
]

interface SeatPickerProps {
  plan: Plan
  company: Sitter
  onChange(seats: Sitter[]): void
}

export function SeatPicker({ plan, company, onChange }: SeatPickerProps): VNode {
  const { scenario, seats } = plan
  const counts = Object.keys(scenario.roles).map((count) => ({ value: +count, label: count }))
  const roles = rolesOf(plan)

  function seat(place: number, sitter: Sitter): void {
    const changed = seats.with(place, sitter)
    // Giving away one's only seat means changing sides.
    onChange(changed.includes('me') ? changed : changed.with((place + 1) % seats.length, 'me'))
  }

  return (
    <>
      {counts.length > 1 && (
        <Segments
          label="Players"
          value={seats.length}
          options={counts}
          onChange={(count) => onChange(resized(seats, count, company))}
        />
      )}
      {seats.length === 1 ? (
        <p>You play alone, against the game.</p>
      ) : (
        <>
          {seats.map((sitter, place) => (
            <Segments
              key={place}
              label={roles[place] ?? `Seat ${place + 1}`}
              value={sitter}
              options={SITTERS}
              onChange={(chosen) => seat(place, chosen)}
            />
          ))}
          <small>Choose “Me” more than once to play several sides yourself.</small>
        </>
      )}
    </>
  )
}
