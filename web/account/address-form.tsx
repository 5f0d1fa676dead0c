import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { useAction } from '../api/use-action.ts'
import { Button } from '../ui/button.tsx'
import { Form, TextField } from '../ui/fields.tsx'
import { Notice } from '../ui/notice.tsx'

interface AddressFormProps {
  /** The button's words. */
  action: string
  onSubmit(address: string): Promise<unknown>
}

export function AddressForm({ action: words, onSubmit }: AddressFormProps): VNode {
  const [address, setAddress] = useState('')
  const action = useAction()
  return (
    <Form action={action} onSubmit={() => onSubmit(address)}>
      <div class="field-and-button">
        <TextField
          label="Email address"
          type="email"
          autocomplete="email"
          required
          value={address}
          onChange={setAddress}
        />
        <Button submit busy={action.busy}>
          {words}
        </Button>
      </div>
    </Form>
  )
}

export function MailOff(): VNode {
  return <Notice>Mail is off: this site’s host has not set it up.</Notice>
}

export function WhereMailLands(): VNode {
  return (
    <>
      On this computer, mail lands in{' '}
      <a href="/mailbox" target="_blank" rel="noreferrer">
        the mailbox
      </a>
      .
    </>
  )
}
