import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Player } from '../../worker/contract/players.ts'
import { send } from '../api/client.ts'
import { loadMe, reloadMe } from '../api/me.ts'
import { useAction } from '../api/use-action.ts'
import { useLoad } from '../api/use-load.ts'
import { Page } from '../shell/page.tsx'
import { PendingPage } from '../shell/pending-page.tsx'
import { Button } from '../ui/button.tsx'
import { Form, TextField } from '../ui/fields.tsx'
import { WhenLoaded } from '../ui/states.tsx'
import { toast } from '../ui/toast.tsx'
import { MailSettings } from './mail-settings.tsx'
import { LONGEST_NAME } from './name-field.tsx'
import { PrivateLink } from './private-link.tsx'
import { PushSettings } from './push-settings.tsx'
import { ScopeNotice } from './scope-notice.tsx'
import { SignInPage } from './sign-in-page.tsx'
import { SignOut } from './sign-out.tsx'
import { useSettings } from './use-settings.ts'
import { WebhookSettings } from './webhooks.tsx'

function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      {children}
    </section>
  )
}

function Rename({ player }: { player: Player }): VNode {
  const [name, setName] = useState(player.name)
  const action = useAction()

  async function rename(): Promise<void> {
    await send('PATCH', '/api/me', { name })
    await reloadMe()
    toast('Saved.')
  }

  return (
    <Form action={action} onSubmit={rename}>
      <div class="field-and-button">
        <TextField
          label="Your name"
          autocomplete="nickname"
          maxLength={LONGEST_NAME}
          required
          value={name}
          onChange={setName}
        />
        <Button submit busy={action.busy}>
          Rename
        </Button>
      </div>
    </Form>
  )
}

function Notices(): VNode {
  const loaded = useSettings()
  return (
    <WhenLoaded loaded={loaded}>
      {(settings) => (
        <div class="stack">
          <Section title="Turns by mail">
            <MailSettings settings={settings} refresh={loaded.refresh} />
          </Section>
          <Section title="Turns on your phone or computer">
            <PushSettings settings={settings} refresh={loaded.refresh} />
          </Section>
          <Section title="Turns in a chat">
            <p class="muted">
              Paste the webhook URL of a Discord or Slack channel. Any other URL gets signed JSON.
            </p>
            <WebhookSettings settings={settings} refresh={loaded.refresh} />
          </Section>
        </div>
      )}
    </WhenLoaded>
  )
}

export function AccountPage(): VNode {
  const loaded = useLoad(loadMe, [])
  const me = loaded.value
  if (me === undefined) return <PendingPage {...loaded} />
  if (me === null) return <SignInPage />
  return (
    <Page wide title="Account and notices">
      <h1>Account and notices</h1>
      {me.scope ? (
        <>
          <ScopeNotice />
          <SignOut scoped />
        </>
      ) : (
        <div class="columns">
          <Notices />
          <div class="stack">
            <Section title="At the table">
              <Rename player={me.player} />
            </Section>
            <Section title="On another device">
              <PrivateLink />
            </Section>
            <Section title="Leaving">
              <SignOut scoped={false} />
            </Section>
          </div>
        </div>
      )}
    </Page>
  )
}
