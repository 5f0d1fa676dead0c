import type { ComponentChildren, VNode } from 'preact'

/** Lets something wide scroll by itself, by finger or by keyboard, rather than widen the page. */
export function Scroller({
  label,
  children,
}: {
  label: string
  children: ComponentChildren
}): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what has the focus.
    <section class="league-scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  )
}
