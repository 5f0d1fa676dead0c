import './page.css'
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { useMe } from '../api/me.ts'
import { loadSite } from '../api/site.ts'
import { useLoad } from '../api/use-load.ts'
import { Glyph } from '../ui/icon.tsx'
import { useTitle } from './title.ts'

function Masthead(): VNode {
  const me = useMe()
  const site = useLoad(loadSite, []).value
  return (
    <header class="masthead">
      <a class="wordmark" href="/">
        <img src="/icon.svg" alt="" width="32" height="32" />
        Postern
      </a>
      <nav aria-label="Site">
        {site?.local && <a href="/mailbox">Mailbox</a>}
        {me === null && <a href="/sign-in">Sign in</a>}
        {me && (
          <a href="/account" aria-label={`${me.player.name}: account and notices`}>
            <Glyph name="person" />
            <span>{me.player.name}</span>
          </a>
        )}
      </nav>
    </header>
  )
}

function Colophon(): VNode {
  return (
    <footer class="colophon">
      <p>
        Postern is an unofficial fan work, neither made nor endorsed by the games’ designers or
        publishers. If you enjoy a game, buy the box.
      </p>
      <p>
        Icons by Lorc, Delapouite and the other artists of{' '}
        <a href="https://game-icons.net">game-icons.net</a>, recoloured, under{' '}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
      </p>
    </footer>
  )
}

interface PageFrameProps {
  /** For the browser's tab. The page supplies its own `h1`. */
  title: string
  wide?: boolean
  /** The hue of a game's accent. */
  hue?: number
  children: ComponentChildren
}

/** The frame of every page but the game table, which fills the screen. */
export function Page({ title, wide = false, hue, children }: PageFrameProps): VNode {
  const main = useRef<HTMLElement>(null)
  useTitle(title)
  useLayoutEffect(() => {
    // The link that led here is gone, so a keyboard or a screen reader needs a new place.
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true })
  }, [])
  return (
    <div class="frame">
      <Masthead />
      <main
        ref={main}
        tabIndex={-1}
        class={`page stack accented ${wide ? 'wide' : ''}`}
        style={{ '--hue': hue }}
      >
        {children}
      </main>
      <Colophon />
    </div>
  )
}
