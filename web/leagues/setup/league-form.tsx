import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Catalog } from '../../../worker/contract/catalog.ts'
import type { LeagueSettings, NewLeague, Outlook } from '../../../worker/contract/leagues.ts'
import { LONGEST_NAME } from '../../account/name-field.tsx'
import { send } from '../../api/client.ts'
import { useAction } from '../../api/use-action.ts'
import { useLoad } from '../../api/use-load.ts'
import { Button } from '../../ui/button.tsx'
import { Checkbox, Form, Select, TextField } from '../../ui/fields.tsx'
import { Problem } from '../../ui/notice.tsx'
import { Figures, Scoring, Warnings } from '../outlook.tsx'
import { fitted } from './plan.ts'
import { GameFields, ScheduleFields } from './settings-fields.tsx'

const FIELD_SIZES = [2, 3, 4, 5, 6, 8, 10, 12, 16, 22, 32, 48, 64, 128, 256]

function Preview({ settings }: { settings: LeagueSettings }): VNode {
  const [entrants, setEntrants] = useState(8)
  const { value: outlook, error } = useLoad(
    () => send<Outlook>('POST', '/api/leagues/preview', { ...settings, entrants }),
    [JSON.stringify(settings), entrants],
  )
  return (
    <>
      <Select
        label="If so many enter"
        value={entrants}
        options={FIELD_SIZES.map((value) => ({ value, label: `${value} people` }))}
        onChange={setEntrants}
      />
      <Problem error={error} />
      {outlook && !error && (
        <>
          <Figures outlook={outlook} />
          <Warnings outlook={outlook} />
          <Scoring outlook={outlook} />
        </>
      )}
    </>
  )
}

interface LeagueFormProps {
  catalog: Catalog
  initial: { name: string; settings: LeagueSettings }
  /** The button's words. */
  action: string
  onSubmit(league: NewLeague): Promise<void>
  children?: ComponentChildren
}

export function LeagueForm(props: LeagueFormProps): VNode | null {
  const { catalog, initial, action, onSubmit, children } = props
  const [name, setName] = useState(initial.name)
  const [wanted, setWanted] = useState(initial.settings)
  const submission = useAction()
  const game = catalog.games.find(({ id }) => id === wanted.game) ?? catalog.games[0]
  if (!game) return null
  const settings = fitted(game, wanted)
  const change = (changes: Partial<LeagueSettings>): void => setWanted({ ...wanted, ...changes })
  return (
    <Form action={submission} onSubmit={() => onSubmit({ ...settings, name })}>
      <div class="columns">
        <div class="panel stack">
          <TextField
            required
            label="Name of the league"
            maxLength={LONGEST_NAME}
            value={name}
            onChange={setName}
          />
          <Select
            label="Game"
            value={game.id}
            options={catalog.games.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={(id) => change({ game: id })}
          />
          <GameFields game={game} settings={settings} change={change} />
          <ScheduleFields game={game} settings={settings} change={change} />
          <Checkbox
            label="Anyone with the link may enter"
            hint="Otherwise, only the people on your roster."
            value={settings.openEntry}
            onChange={(openEntry) => change({ openEntry })}
          />
        </div>
        <section class="panel stack">
          <h2>What this season would be</h2>
          <Preview settings={settings} />
          {children}
          <Button submit kind="primary" busy={submission.busy}>
            {action}
          </Button>
        </section>
      </div>
    </Form>
  )
}
