import type { VNode } from 'preact'
import type { Hint } from '../../../worker/contract/table.ts'
import { get } from '../../api/client.ts'
import { useLoad } from '../../api/use-load.ts'
import { Sheet } from '../../ui/sheet.tsx'
import { WhenLoaded } from '../../ui/states.tsx'
import { type SheetProps, useScreen } from '../screen.ts'

export function HintSheet({ onClose }: SheetProps): VNode {
  const { id, version } = useScreen().table
  const hint = useLoad(() => get<Hint>(`/api/games/${id}/hint`), [id, version])
  return (
    <Sheet title="Hint" onClose={onClose}>
      <WhenLoaded loaded={hint}>
        {({ label }) => (
          <p>
            In your place the bot would choose: <b>{label}</b>
          </p>
        )}
      </WhenLoaded>
      <p>It sees only what you see, and it can be wrong.</p>
    </Sheet>
  )
}
