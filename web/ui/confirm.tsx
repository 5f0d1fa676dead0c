import type { ComponentChildren, VNode } from 'preact'
import { useAction } from '../api/use-action.ts'
import { Button } from './button.tsx'
import { Problem } from './notice.tsx'
import { Sheet } from './sheet.tsx'

interface ConfirmProps {
  title: string
  /** The button's words, which name the act: "Resign", not "OK". */
  action: string
  onConfirm(): Promise<unknown>
  onClose(): void
  children: ComponentChildren
}

/** Asks before something that cannot be taken back, and closes once it is done. */
export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps): VNode {
  const { busy, error, run } = useAction()
  return (
    <Sheet title={title} onClose={onClose}>
      {children}
      <Problem error={error} />
      <div class="row">
        <Button kind="danger" busy={busy} onClick={() => run(() => onConfirm().then(onClose))}>
          {action}
        </Button>
        <Button onClick={onClose}>Not now</Button>
      </div>
    </Sheet>
  )
}
