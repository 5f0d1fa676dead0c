import type { VNode } from 'preact'
import type { CatalogGame } from '../../../worker/contract/catalog.ts'
import type { LeagueFormat, LeagueSettings } from '../../../worker/contract/leagues.ts'
import { countOf } from '../../ui/clock-wording.ts'
import { Checkbox, Segments, Select } from '../../ui/fields.tsx'
import { FORMAT_NAMES } from '../wording.ts'
import { formatsFor, optionsOf, scenariosFor, tableSizesFor } from './plan.ts'

interface FieldsProps {
  game: CatalogGame
  settings: LeagueSettings
  change(changes: Partial<LeagueSettings>): void
}

const FORMAT_HINTS: Record<LeagueFormat, string> = {
  'round-robin': 'Everyone meets everyone.',
  swiss: 'A few rounds, each against someone on like points. It suits a crowd.',
  knockout: 'The winner of each tie goes through, until one is left.',
  duplicate: 'Everyone plays the same deal against the game, and scores are compared.',
}

function numbered(
  values: number[],
  label: (value: number) => string = String,
): { value: number | null; label: string }[] {
  return values.map((value) => ({ value, label: label(value) }))
}

export function GameFields({ game, settings, change }: FieldsProps): VNode {
  const { format, scenarios, options } = settings
  const toggled = (id: string, on: boolean): string[] =>
    on ? [...scenarios, id] : scenarios.filter((other) => other !== id)
  return (
    <>
      <Segments
        label="Format"
        hint={FORMAT_HINTS[format]}
        value={format}
        options={formatsFor(game).map((value) => ({ value, label: FORMAT_NAMES[value] }))}
        onChange={(value) => change({ format: value })}
      />
      <fieldset class="field">
        <legend>Scenarios, played in turn</legend>
        <div class="league-fields">
          {scenariosFor(game, format).map(({ id, name }) => (
            <Checkbox
              key={id}
              label={name}
              value={scenarios.includes(id)}
              onChange={(on) => change({ scenarios: toggled(id, on) })}
            />
          ))}
        </div>
      </fieldset>
      {optionsOf(game, scenarios).map((option) => (
        <Select
          key={option.id}
          label={option.label}
          value={options[option.id] ?? option.default}
          options={option.values}
          onChange={(value) => change({ options: { ...options, [option.id]: value } })}
        />
      ))}
    </>
  )
}

export function ScheduleFields({ game, settings, change }: FieldsProps): VNode {
  const { format, tableSize } = settings
  const sizes = tableSizesFor(game, settings)
  const days = (count: number): string => countOf(count, 'day')
  const field = <Key extends keyof LeagueSettings>(
    key: Key,
    label: string,
    options: { value: unknown; label: string }[],
  ): VNode => (
    <Select
      key={key}
      label={label}
      value={settings[key]}
      options={options}
      onChange={(value) => change({ [key]: value })}
    />
  )
  return (
    <div class="league-fields">
      {sizes.length > 1 && field('tableSize', 'Players in a game', numbered(sizes))}
      {format !== 'duplicate' &&
        tableSize === 2 &&
        field('gamesPerPairing', 'Each pairing', [
          { value: 2, label: 'Two games, sides swapped' },
          { value: 1, label: 'One game' },
        ])}
      {format === 'round-robin' &&
        field('divisionSize', 'Divisions', [
          { value: null, label: 'Only above 64 entrants' },
          ...numbered([4, 5, 6, 8, 10, 12], (size) => `Of up to ${size}`),
        ])}
      {(format === 'swiss' || format === 'duplicate') &&
        field('rounds', 'Rounds', [
          { value: null, label: format === 'swiss' ? 'To suit the field' : 'One a scenario' },
          ...numbered([1, 2, 3, 4, 5, 6, 7, 8, 10, 12]),
        ])}
      {(format === 'round-robin' || format === 'duplicate') &&
        field('roundsAtOnce', 'Rounds side by side', numbered([1, 2, 3, 4, 5, 6, 7, 8]))}
      {format === 'knockout' &&
        field('decider', 'A level tie goes to', [
          { value: 'faster-win', label: 'The faster win' },
          { value: 'extra-game', label: 'An extra game' },
        ])}
      {field('roundDays', 'A round lasts', numbered([3, 7, 14, 21, 28, 42, 60, 90], days))}
      {field('daysPerTurn', 'Time for a turn', [
        ...numbered([1, 2, 3, 5, 7, 14], days),
        { value: null, label: 'No clock' },
      ])}
    </div>
  )
}
