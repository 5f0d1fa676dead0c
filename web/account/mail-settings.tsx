import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import type { NoticePreferences } from '../../worker/contract/notices.ts'
import { send } from '../api/client.ts'
import { useAction } from '../api/use-action.ts'
import { Button } from '../ui/button.tsx'
import { Segments, Select } from '../ui/fields.tsx'
import { Notice, Problem } from '../ui/notice.tsx'
import { toast } from '../ui/toast.tsx'
import { AddressForm, MailOff, WhereMailLands } from './address-form.tsx'
import type { SettingsProps } from './use-settings.ts'

const RHYTHMS: { value: NoticePreferences['mail']; label: string }[] = [
  { value: 'at-once', label: 'At once' },
  { value: 'daily', label: 'Once a day' },
  { value: 'off', label: 'Never' },
]

const HOURS = Array.from({ length: 24 }, (_, hour) => ({
  value: hour,
  label: `${String(hour).padStart(2, '0')}:00`,
}))

/** Takes an address, and says that it waits to be confirmed. */
export function NewAddress({ settings, refresh }: SettingsProps): VNode {
  const { mailService, pendingAddress } = settings
  if (mailService === 'off') return <MailOff />
  return (
    <>
      <AddressForm
        action="Mail me my turns"
        onSubmit={(address) =>
          send('PUT', '/api/me/email', { address }, { repeatable: false }).then(refresh)
        }
      />
      {pendingAddress && (
        <Notice tone="good">
          Open the link that we sent to {pendingAddress} to confirm it.{' '}
          {mailService === 'local' && <WhereMailLands />}
        </Notice>
      )}
    </>
  )
}

export function MailSettings({ settings, refresh }: SettingsProps): VNode {
  const { error, busy, run, queue } = useAction()
  // A change that waits its turn must not undo the one before it.
  const changed = useRef<Partial<NoticePreferences>>({})
  const { address, mail, hour, timeZone } = settings
  if (!address) return <NewAddress settings={settings} refresh={refresh} />

  async function prefer(change: Partial<NoticePreferences>): Promise<void> {
    const here = Intl.DateTimeFormat().resolvedOptions().timeZone
    Object.assign(changed.current, change)
    await send('PUT', '/api/me/notices', { mail, hour, timeZone: here, ...changed.current })
    await refresh()
    toast('Saved.')
  }

  return (
    <>
      <div class="spread">
        <p>
          <strong>{address}</strong> <span class="tag">Confirmed</span>
        </p>
        <Button
          busy={busy}
          onClick={() => run(() => send('DELETE', '/api/me/email').then(refresh))}
        >
          Remove address
        </Button>
      </div>
      {settings.mailService === 'off' && <MailOff />}
      <Segments
        label="Mail me about my turns"
        value={mail}
        options={RHYTHMS}
        onChange={(chosen) => queue(() => prefer({ mail: chosen }))}
      />
      {mail === 'daily' && (
        <Select
          label="Send the day’s digest at"
          hint={`Time zone: ${timeZone.replaceAll('_', ' ')}`}
          value={hour}
          options={HOURS}
          onChange={(chosen) => queue(() => prefer({ hour: chosen }))}
        />
      )}
      <Problem error={error} />
    </>
  )
}
