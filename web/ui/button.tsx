import type { ComponentChildren, VNode } from 'preact'
import { Glyph, type GlyphName } from './icon.tsx'

interface ButtonProps {
  /** A link takes the same look with `class="button primary"`. */
  kind?: 'plain' | 'primary' | 'quiet' | 'danger'
  glyph?: GlyphName
  submit?: boolean
  disabled?: boolean
  /** Shows that work is under way. Unlike `disabled`, it keeps the keyboard's focus. */
  busy?: boolean
  onClick?(): void
  children: ComponentChildren
}

export function Button(props: ButtonProps): VNode {
  const { kind = 'plain', glyph, submit, disabled, busy, onClick, children } = props
  return (
    <button
      type={submit ? 'submit' : 'button'}
      class={`button ${kind}`}
      disabled={disabled}
      aria-busy={busy}
      onClick={busy ? undefined : onClick}
    >
      {glyph && <Glyph name={glyph} />}
      {children}
    </button>
  )
}

interface IconButtonProps {
  label: string
  disabled?: boolean
  onClick(): void
  /** An `<Icon>` or a `<Glyph>`. */
  children: ComponentChildren
}

export function IconButton({ label, children, ...rest }: IconButtonProps): VNode {
  return (
    <button type="button" class="button quiet square" aria-label={label} title={label} {...rest}>
      {children}
    </button>
  )
}
