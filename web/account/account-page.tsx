import type { ComponentChildren, VNode } from 'preact'
import { send } from '../api/client.ts'
import { loadMe, reloadMe } from '../api/me.ts'
import { useLoad } from '../api/use-load.ts'
import { Page } from '../shell/page.tsx'
import { PendingPage } from '../shell/pending-page.tsx'
import { OneFieldForm } from '../ui/one-field-form.tsx'
import { WhenLoaded } from '../ui/states.tsx'
import { toast } from '../ui/toast.tsx'
import { DeviceList } from './devices.tsx'
import { MailSettings } from './mail-settings.tsx'
import { LONGEST_NAME } from './name-field.tsx'
import { OwnDataActions } from './own-data.tsx'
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

async function rename(name: string): Promise<void> {
  await send('PATCH', '/api/me', { name })
  await reloadMe()
  toast('Saved.')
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
              <OneFieldForm
                label="Your name"
                autocomplete="nickname"
                maxLength={LONGEST_NAME}
                initial={me.player.name}
                action="Rename"
                onSubmit={rename}
              />
            </Section>
            <Section title="On another device">
              <PrivateLink />
            </Section>
            <Section title="Where you are signed in">
              <DeviceList />
              <SignOut scoped={false} />
            </Section>
            <Section title="Your data">
              <OwnDataActions />
            </Section>
          </div>
        </div>
      )}
    </Page>
  )
}
