import type { VNode } from 'preact'
import { CopyField } from '../../ui/copy.tsx'

export function SeatLink({ url }: { url: string }): VNode {
  return (
    <>
      <p>Send this link to one person. It works once, and gives them the seat with fresh time.</p>
      <CopyField label="Link for a substitute" text={url} />
    </>
  )
}
