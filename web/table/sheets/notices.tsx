import type { VNode } from 'preact'
import { StayInTouch } from '../../account/stay-in-touch.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import type { SheetProps } from '../screen.ts'

export function NoticesSheet({ onClose }: SheetProps): VNode {
  return (
    <Sheet title="Turn notices" onClose={onClose}>
      <StayInTouch />
    </Sheet>
  )
}
