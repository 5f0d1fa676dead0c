import type { ComponentChildren, VNode } from 'preact'
import { Icon } from '../../ui/icon.tsx'
import { type Tappable, Thing } from './thing.tsx'

interface Amount {
  /** What is counted: "Wounds". */
  label: string
  value: number
  of: number
  colour?: string
}

/** A few things counted one by one, such as wounds or cubes. */
export function Pips({ label, value, of, colour }: Amount): VNode {
  return (
    <span
      class="pips"
      role="img"
      aria-label={`${label}: ${value} of ${of}`}
      style={{ color: colour }}
    >
      {Array.from({ length: of }, (_, index) => (
        <i key={index} class={index < value ? 'full' : undefined} />
      ))}
    </span>
  )
}

/** A bar with its numbers, for amounts too large for pips. */
export function Meter({ label, value, of, colour }: Amount): VNode {
  const share = `${Math.max(0, Math.min(1, value / of)) * 100}%`
  return (
    <span class="meter" style={{ '--share': share, '--colour': colour }}>
      <span>{label}</span>
      <b>
        {value} / {of}
      </b>
    </span>
  )
}

interface TrackProps extends Tappable {
  /** What is written on each space. */
  spaces: readonly (string | number)[]
  /** The index of the marker's space. Those before it are shown as passed. */
  at: number
  icon?: string
}

/** A row of spaces with a marker, such as a clock. */
export function Track({ spaces, at, icon, ...thing }: TrackProps): VNode {
  return (
    <Thing class="track" {...thing} about={{ facts: { Now: spaces[at] ?? '' }, ...thing.about }}>
      {spaces.map((space, index) => (
        <span key={index} class={index === at ? 'now' : index < at ? 'past' : undefined}>
          {index === at && icon && <Icon path={icon} />}
          {space}
        </span>
      ))}
    </Thing>
  )
}

interface ChipProps extends Tappable {
  icon?: string
  /** Its name, if there are none. */
  children?: ComponentChildren
}

/** A small label that explains itself: an item, an ability, a counter. */
export function Chip({ icon, children, ...thing }: ChipProps): VNode {
  return (
    <Thing class="chip" {...thing}>
      {icon && <Icon path={icon} />}
      {children ?? thing.about.name}
    </Thing>
  )
}

/** A piece's numbers, each under its short name. */
export function Stats({ of }: { of: Record<string, string | number> }): VNode {
  return (
    <span class="stats">
      {Object.entries(of).map(([name, value]) => (
        <span key={name}>
          <small>{name}</small>
          <b>{value}</b>
        </span>
      ))}
    </span>
  )
}
