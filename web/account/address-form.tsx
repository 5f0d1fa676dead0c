import type { VNode } from 'preact'
import { Notice } from '../ui/notice.tsx'
import { OneFieldForm } from '../ui/one-field-form.tsx'

interface AddressFormProps {
  /** The button's words. */
  action: string
  onSubmit(address: string): Promise<unknown>
}

export function AddressForm(props: AddressFormProps): VNode {
  return <OneFieldForm label="Email address" type="email" autocomplete="email" {...props} />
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
