import type { VNode } from 'preact'
import type { MailReceipt } from '../../worker/contract/notices.ts'
import { ApiError, send } from '../api/client.ts'
import { browserEntropy } from '../api/entropy.ts'
import { OneFieldForm } from '../ui/one-field-form.tsx'

interface ReplyFormProps {
  from: string
  to: string
  onSent(): void
}

/** Answers a turn mail as a mail program would. */
export function ReplyForm({ from, to, onSent }: ReplyFormProps): VNode {
  async function reply(text: string): Promise<void> {
    const raw = [
      `From: ${from}`,
      `To: ${to}`,
      `Message-ID: <${browserEntropy()}@localhost>`,
      'Content-Type: text/plain; charset=utf-8',
      '',
      text,
    ].join('\r\n')
    const receipt = await send<MailReceipt>('POST', '/api/local/mail', { from, to, raw })
    if (!receipt.accepted) {
      throw new ApiError(422, 'bounced', receipt.reason ?? 'The reply was refused.')
    }
    onSent()
  }

  return (
    <OneFieldForm
      label="Your reply"
      placeholder="A choice’s number"
      action="Reply"
      onSubmit={reply}
    />
  )
}
