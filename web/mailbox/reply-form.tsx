import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { MailReceipt } from '../../worker/contract/notices.ts'
import { ApiError, send } from '../api/client.ts'
import { browserEntropy } from '../api/entropy.ts'
import { useAction } from '../api/use-action.ts'
import { Button } from '../ui/button.tsx'
import { Form, TextField } from '../ui/fields.tsx'

interface ReplyFormProps {
  from: string
  to: string
  onSent(): void
}

/** Answers a turn mail as a mail program would. */
export function ReplyForm({ from, to, onSent }: ReplyFormProps): VNode {
  const [text, setText] = useState('')
  const action = useAction()

  async function reply(): Promise<void> {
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
    setText('')
    onSent()
  }

  return (
    <Form action={action} onSubmit={reply}>
      <div class="field-and-button">
        <TextField
          label="Your reply"
          placeholder="A choice’s number"
          required
          value={text}
          onChange={setText}
        />
        <Button submit busy={action.busy}>
          Reply
        </Button>
      </div>
    </Form>
  )
}
