import './mailbox.css'
import envelope from 'icon:envelope'
import type { VNode } from 'preact'
import type { LocalMail, Mailbox } from '../../worker/contract/notices.ts'
import { get } from '../api/client.ts'
import { loadSite } from '../api/site.ts'
import { useLoad } from '../api/use-load.ts'
import { usePolling } from '../api/use-polling.ts'
import { Page } from '../shell/page.tsx'
import { PendingPage } from '../shell/pending-page.tsx'
import { Empty } from '../ui/states.tsx'
import { ReplyForm } from './reply-form.tsx'

const readMail = (): Promise<Mailbox> => get('/api/local/mail')

/** Only links to this site are made links: the rest of a mail may quote what a player typed. */
function MailText({ text }: { text: string }): VNode {
  const site = useLoad(loadSite, []).value
  return (
    <p class="mail-text">
      {text.split(/(http:\/\/\S+)/).map((part, index) =>
        site && part.startsWith(`${site.url}/`) ? (
          <a key={index} href={part}>
            {part}
          </a>
        ) : (
          part
        ),
      )}
    </p>
  )
}

function Letter({
  mail,
  open,
  onReply,
}: {
  mail: LocalMail
  open: boolean
  onReply(): void
}): VNode {
  return (
    <details class="panel letter" open={open}>
      <summary>
        <strong>{mail.subject}</strong>
        <small>To {mail.to}</small>
      </summary>
      <div class="stack">
        <MailText text={mail.text} />
        {mail.replyTo && <ReplyForm from={mail.to} to={mail.replyTo} onSent={onReply} />}
      </div>
    </details>
  )
}

export function MailboxPage(): VNode {
  const loaded = useLoad(readMail, [])
  usePolling(
    async () => {
      const mailbox = await readMail()
      const news = JSON.stringify(mailbox) !== JSON.stringify(loaded.value)
      if (news) loaded.set(mailbox)
      return news
    },
    { enabled: loaded.value !== undefined },
  )
  if (!loaded.value) return <PendingPage {...loaded} />

  const { messages } = loaded.value
  const letters = messages.map((mail, index) => (
    <Letter key={index} mail={mail} open={index === messages.length - 1} onReply={loaded.reload} />
  ))
  return (
    <Page title="Mailbox">
      <h1>Mailbox</h1>
      <p class="muted">
        While Postern runs on this computer alone, every player’s mail lands here and none is sent.
      </p>
      {letters.reverse()}
      {messages.length === 0 && (
        <Empty icon={envelope}>
          <p>
            No mail yet. Give an address in <a href="/account">your settings</a>.
          </p>
        </Empty>
      )}
    </Page>
  )
}
