import type { ComponentChildren, VNode } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'
import { IconButton } from './button.tsx'
import { Glyph } from './icon.tsx'

interface SheetProps {
  title: string
  onClose(): void
  children: ComponentChildren
}

/** A modal dialog, open while it is rendered. On a phone it rises from the bottom edge. */
export function Sheet({ title, onClose, children }: SheetProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const heading = useId()
  useLayoutEffect(() => {
    const opener = document.activeElement
    dialog.current?.showModal()
    return () => {
      // The page stays inert until the dialog has left it.
      if (opener instanceof HTMLElement || opener instanceof SVGElement) {
        queueMicrotask(() => opener.focus({ preventScroll: true }))
      }
    }
  }, [])
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does for a keyboard what the backdrop does.
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={heading}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet-head">
        <h2 id={heading}>{title}</h2>
        <IconButton label="Close" onClick={onClose}>
          <Glyph name="close" />
        </IconButton>
      </div>
      <div class="sheet-body stack">{children}</div>
    </dialog>
  )
}
