import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import type { Notes, Reported } from '../../../worker/contract/talk.ts'
import { get, send } from '../../api/client.ts'
import { useAction } from '../../api/use-action.ts'
import { useLoad } from '../../api/use-load.ts'
import { Button } from '../../ui/button.tsx'
import { Form } from '../../ui/fields.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { WhenLoaded } from '../../ui/states.tsx'
import { toast } from '../../ui/toast.tsx'
import { type SheetProps, useScreen } from '../screen.ts'

/** A tap beside a sheet closes it, which must not cost what was typed there. */
const drafts = new Map<string, string>()

interface WritingProps {
  path: string
  label: string
  initial?: string
  maxLength: number
  action: string
  onSubmit(text: string): Promise<void>
}

function Writing({ path, label, initial = '', maxLength, action, onSubmit }: WritingProps): VNode {
  const [text, setText] = useState(drafts.get(path) ?? initial)
  const sending = useAction()
  const id = useId()

  function type(typed: string): void {
    drafts.set(path, typed)
    setText(typed)
  }

  return (
    <Form action={sending} onSubmit={() => onSubmit(text).then(() => drafts.delete(path))}>
      <div class="field">
        <label for={id}>{label}</label>
        <textarea
          id={id}
          rows={7}
          maxLength={maxLength}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </div>
      <Button submit kind="primary" busy={sending.busy}>
        {action}
      </Button>
    </Form>
  )
}

export function NotesSheet({ onClose }: SheetProps): VNode {
  const path = `/api/games/${useScreen().table.id}/notes`
  const notes = useLoad(() => get<Notes>(path), [path])

  async function save(text: string): Promise<void> {
    await send('PUT', path, { text })
    onClose()
    toast('Your notes are saved.')
  }

  return (
    <Sheet title="Private notes" onClose={onClose}>
      <WhenLoaded loaded={notes}>
        {({ text }) => (
          <Writing
            path={path}
            label="Your plans, which no other player sees"
            initial={text}
            maxLength={4000}
            action="Save"
            onSubmit={save}
          />
        )}
      </WhenLoaded>
    </Sheet>
  )
}

export function ReportSheet({ onClose }: SheetProps): VNode {
  const path = `/api/games/${useScreen().table.id}/reports`

  async function report(text: string): Promise<void> {
    const { id } = await send<Reported>('POST', path, { text })
    onClose()
    toast(`Saved for the host as report ${id}.`)
  }

  return (
    <Sheet title="Report a problem" onClose={onClose}>
      <p>
        The site’s host gets your words and the position as it stands, hidden cards included. The
        game goes on.
      </p>
      <Writing
        path={path}
        label="What happened, and what should have?"
        maxLength={2000}
        action="Send the report"
        onSubmit={report}
      />
    </Sheet>
  )
}
