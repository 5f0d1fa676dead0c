import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { ApiError, send } from '../api/client.ts'
import { loadSite } from '../api/site.ts'
import { useLoad } from '../api/use-load.ts'
import { Page } from '../shell/page.tsx'
import { PendingPage } from '../shell/pending-page.tsx'
import { navigate } from '../shell/router.ts'
import { Notice } from '../ui/notice.tsx'
import { OneFieldForm } from '../ui/one-field-form.tsx'
import { AddressForm, MailOff, WhereMailLands } from './address-form.tsx'

function ByMail({ local }: { local: boolean }): VNode {
  const [sentTo, setSentTo] = useState<string>()

  async function mailLink(address: string): Promise<void> {
    await send('POST', '/api/sign-in/mail', { address })
    setSentTo(address)
  }

  return (
    <>
      <AddressForm action="Mail me a link" onSubmit={mailLink} />
      {sentTo && (
        <Notice tone="good">
          If {sentTo} is a player’s confirmed address, a link is on its way.{' '}
          {local && <WhereMailLands />}
        </Notice>
      )}
    </>
  )
}

async function openLink(link: string): Promise<void> {
  const key = /#key=([^\s&]+)/.exec(link)?.[1]
  if (!key) {
    throw new ApiError(400, 'malformed', 'That link holds no key. Paste all of it, with “#key=”.')
  }
  navigate(`/sign-in${location.search}#key=${key}`, { replace: true })
}

export function SignInPage(): VNode {
  const site = useLoad(loadSite, [])
  if (!site.value) return <PendingPage {...site} />
  return (
    <Page title="Sign in">
      <h1>Get back to your games</h1>
      <p class="muted">
        There is no password. New here? Just <a href="/">pick a game</a>.
      </p>
      <section class="panel stack">
        <h2>By mail</h2>
        {site.value.mail ? <ByMail local={site.value.local} /> : <MailOff />}
      </section>
      <section class="panel stack">
        <h2>By private link</h2>
        <OneFieldForm
          label="Your private link"
          autocomplete="off"
          action="Open it"
          onSubmit={openLink}
        />
        <small>The link in a turn mail works too, for that one game.</small>
      </section>
      <p class="muted">
        Neither? Open Postern where you first played, which may be the browser inside a chat app.
        Tap your name there, and make a private link.
      </p>
    </Page>
  )
}
