import type { VNode } from 'preact'
import { useMe } from '../api/me.ts'
import { Notice } from '../ui/notice.tsx'
import { WhenLoaded } from '../ui/states.tsx'
import { NewAddress } from './mail-settings.tsx'
import { PrivateLink } from './private-link.tsx'
import { PushSettings } from './push-settings.tsx'
import { ScopeNotice } from './scope-notice.tsx'
import { useSettings } from './use-settings.ts'

function NoticeOffer(): VNode {
  const loaded = useSettings()
  return (
    <WhenLoaded loaded={loaded}>
      {(settings) => (
        <>
          {!settings.address && <NewAddress settings={settings} refresh={loaded.refresh} />}
          {settings.address && settings.mail !== 'off' && (
            <Notice tone="good">Your turns are mailed to {settings.address}.</Notice>
          )}
          <PushSettings settings={settings} refresh={loaded.refresh} />
          <small>
            Discord, Slack and a daily digest are in <a href="/account">your settings</a>.
          </small>
        </>
      )}
    </WhenLoaded>
  )
}

/** What someone who has just sat down needs, so that the game can find them and they it. */
export function StayInTouch(): VNode {
  if (useMe()?.scope) return <ScopeNotice />
  return (
    <div class="stack">
      <section class="panel stack">
        <h2>Hear when it is your turn</h2>
        <NoticeOffer />
      </section>
      <section class="panel stack">
        <h2>Keep a way back in</h2>
        <PrivateLink />
      </section>
    </div>
  )
}
