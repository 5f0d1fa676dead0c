import type { VNode } from 'preact'

/** A button that reads as a link within a sentence. */
export function InlineAction(props: { onClick(): void; children: string }): VNode {
  return <button type="button" class="inline-action" {...props} />
}
