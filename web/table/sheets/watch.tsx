import type { VNode } from 'preact'
import { CopyField } from '../../ui/copy.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { type SheetProps, useScreen } from '../screen.ts'
import { gameLink } from '../seat-names.ts'

export function WatchSheet({ onClose }: SheetProps): VNode {
  const { table } = useScreen()
  return (
    <Sheet title="Spectator link" onClose={onClose}>
      <p>Anyone with this link can watch. They see no hand and nothing face down.</p>
      <CopyField label="Spectator link" text={gameLink(table)} />
    </Sheet>
  )
}
