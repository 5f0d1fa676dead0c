import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { NewWebhook, Webhook, WebhookTest } from '../../worker/contract/notices.ts'
import { send } from '../api/client.ts'
import { useAction } from '../api/use-action.ts'
import { Button } from '../ui/button.tsx'
import { CopyField } from '../ui/copy.tsx'
import { Notice, Problem } from '../ui/notice.tsx'
import { OneFieldForm } from '../ui/one-field-form.tsx'
import { relativeTime } from '../ui/wording.ts'
import type { SettingsProps } from './use-settings.ts'

const FORMAT_NAMES = { standard: 'Signed JSON', discord: 'Discord', slack: 'Slack' }

interface WebhookLineProps {
  webhook: Webhook
  /** Where the API keeps it: a player's own, or a table's. */
  path: string
  /** Known only just after it is made. */
  secret?: string
  refresh(): Promise<void>
}

function WebhookLine({ webhook, path, secret, refresh }: WebhookLineProps): VNode {
  const { host, format, disabled, lastFailure } = webhook
  const { busy, error, run } = useAction()
  const [tried, setTried] = useState<WebhookTest>()

  async function test(): Promise<void> {
    setTried(undefined)
    setTried(await send<WebhookTest>('POST', `${path}/test`))
    await refresh()
  }

  return (
    <div class="stack">
      <div class="spread">
        <p>
          <strong>{host}</strong> <span class="tag">{FORMAT_NAMES[format]}</span>
        </p>
        <div class="row">
          <Button busy={busy} onClick={() => run(test)}>
            Send a test
          </Button>
          <Button busy={busy} onClick={() => run(() => send('DELETE', path).then(refresh))}>
            Remove
          </Button>
        </div>
      </div>
      {secret && format === 'standard' && (
        <>
          <p>Your receiver checks signatures with this secret. It is shown this once.</p>
          <CopyField label="Signing secret" text={secret} />
        </>
      )}
      {tried?.delivered && <Notice tone="good">The test arrived.</Notice>}
      {tried?.delivered === false && <Notice tone="bad">The test failed: {tried.reason}</Notice>}
      {disabled && (
        <Notice tone="warning">
          Switched off, because its receiver said that it is gone. A test that arrives switches it
          back on.
        </Notice>
      )}
      {lastFailure && !tried && (
        <Notice tone="warning">
          Last failure, {relativeTime(lastFailure.at)}: {lastFailure.reason}
        </Notice>
      )}
      <Problem error={error} />
    </div>
  )
}

interface WebhooksProps {
  webhooks: Webhook[]
  path: string
  /** `path` is a list. Otherwise it is the one webhook that a table or a league may have. */
  several?: boolean
  refresh(): Promise<void>
}

/** The webhooks kept at a path, with a form to add one while there is room. */
export function Webhooks({ webhooks, path, several, refresh }: WebhooksProps): VNode {
  const [newest, setNewest] = useState<NewWebhook>()

  async function add(url: string): Promise<void> {
    setNewest(await send<NewWebhook>(several ? 'POST' : 'PUT', path, { url }))
    await refresh()
  }

  return (
    <>
      {webhooks.map((webhook) => (
        <WebhookLine
          key={webhook.id}
          webhook={webhook}
          path={several ? `${path}/${webhook.id}` : path}
          secret={webhook.id === newest?.id ? newest.secret : undefined}
          refresh={refresh}
        />
      ))}
      {(several || webhooks.length === 0) && (
        <OneFieldForm
          label="Webhook URL"
          type="url"
          placeholder="https://discord.com/api/webhooks/…"
          autocomplete="off"
          action="Add webhook"
          onSubmit={add}
        />
      )}
    </>
  )
}

export function WebhookSettings({ settings, refresh }: SettingsProps): VNode {
  return <Webhooks several webhooks={settings.webhooks} path="/api/me/webhooks" refresh={refresh} />
}
