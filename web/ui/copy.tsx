import type { VNode } from 'preact'
import { useRef, useState } from 'preact/hooks'
import { Button } from './button.tsx'

/** Text to pass on, such as a link or a nudge, with a button that copies it. */
export function CopyField({ label, text }: { label: string; text: string }): VNode {
  const input = useRef<HTMLInputElement>(null)
  const [copied, setCopied] = useState<string>()

  async function copy(): Promise<void> {
    input.current?.select()
    try {
      await navigator.clipboard.writeText(text)
      setCopied(text)
    } catch {
      // A page served over plain HTTP on a home network has no clipboard API.
      if (document.execCommand('copy')) setCopied(text)
    }
  }

  return (
    <div class="copy-field">
      <input ref={input} readOnly aria-label={label} value={text} />
      <Button kind="primary" glyph={copied === text ? 'check' : 'copy'} onClick={copy}>
        <span aria-live="polite">{copied === text ? 'Copied' : 'Copy'}</span>
      </Button>
    </div>
  )
}
