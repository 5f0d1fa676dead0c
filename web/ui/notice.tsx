import type { ComponentChildren, VNode } from 'preact'
import { ApiError } from '../api/client.ts'
import { Glyph } from './icon.tsx'

const GLYPH_OF = { info: 'info', good: 'check', warning: 'warning', bad: 'warning' } as const

interface NoticeProps {
  tone?: keyof typeof GLYPH_OF
  children: ComponentChildren
}

export function Notice({ tone = 'info', children }: NoticeProps): VNode {
  return (
    <div class={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      <Glyph name={GLYPH_OF[tone]} />
      <div>{children}</div>
    </div>
  )
}

export function explain(error: unknown): string {
  if (error instanceof ApiError) return error.message
  return navigator.onLine
    ? 'This page ran into a fault. Your games are safe: reload it to go on.'
    : 'You are offline. Try again when you have a connection.'
}

/** Shows an error, or nothing if there is none. */
export function Problem({ error }: { error: unknown }): VNode | null {
  return error ? <Notice tone="bad">{explain(error)}</Notice> : null
}
