import type { ComponentProps, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { useAction } from '../api/use-action.ts'
import { Button } from './button.tsx'
import { Form, TextField } from './fields.tsx'

interface OneFieldFormProps extends Omit<ComponentProps<typeof TextField>, 'value' | 'onChange'> {
  /** The button's words. */
  action: string
  /** The present value of a setting. Without one, the field is emptied once it is sent. */
  initial?: string
  onSubmit(value: string): Promise<unknown>
}

/** One line of text, with its button beside it. */
export function OneFieldForm({ action, initial, onSubmit, ...field }: OneFieldFormProps): VNode {
  const [value, setValue] = useState(initial ?? '')
  const sending = useAction()

  async function submit(): Promise<void> {
    await onSubmit(value)
    if (initial === undefined) setValue((typed) => (typed === value ? '' : typed))
  }

  return (
    <Form action={sending} onSubmit={submit}>
      <div class="field-and-button">
        <TextField required {...field} value={value} onChange={setValue} />
        <Button submit busy={sending.busy}>
          {action}
        </Button>
      </div>
    </Form>
  )
}
