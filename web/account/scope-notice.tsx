import type { VNode } from 'preact'
import { useMe } from '../api/me.ts'
import { Notice } from '../ui/notice.tsx'

/** Explains why a browser that came in by a turn notice can do so little. */
export function ScopeNotice(): VNode | null {
  if (!useMe()?.scope) return null
  return (
    <Notice>
      You came in by a turn notice, whose link opens that one game only.{' '}
      <a href="/sign-in">Sign in</a> to see your other games, start one or change your settings.
    </Notice>
  )
}
