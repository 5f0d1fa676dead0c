import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { useAction } from '../../api/use-action.ts'
import { Button } from '../../ui/button.tsx'
import { Form, TextField } from '../../ui/fields.tsx'
import { Sheet } from '../../ui/sheet.tsx'

interface ActSheetProps {
  title: string
  /** The button's words. */
  action: string
  onSubmit(reason: string): Promise<void>
  onClose(): void
  children: ComponentChildren
}

/** An organiser's act, with a reason for the log. */
export function ActSheet({ title, action, onSubmit, onClose, children }: ActSheetProps): VNode {
  const [reason, setReason] = useState('')
  const submission = useAction()
  return (
    <Sheet title={title} onClose={onClose}>
      <Form action={submission} onSubmit={() => onSubmit(reason).then(onClose)}>
        {children}
        <TextField
          label="Reason (optional)"
          hint="The act and its reason go into the league’s public log."
          maxLength={200}
          value={reason}
          onChange={setReason}
        />
        <Button submit kind="primary" busy={submission.busy}>
          {action}
        </Button>
      </Form>
    </Sheet>
  )
}
