import type { ComponentChildren, VNode } from 'preact'
import { useTitle } from './title.ts'

interface PageFrameProps {
  /** For the browser's tab. The page supplies its own `h1`. */
  title: string
  wide?: boolean
  children: ComponentChildren
}

/** The frame of every page but the game table, which fills the screen. */
export function Page({ title, wide = false, children }: PageFrameProps): VNode {
  useTitle(title)
  return <main class={wide ? 'page wide' : 'page'}>{children}</main>
}
