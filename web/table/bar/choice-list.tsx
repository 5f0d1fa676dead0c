import type { VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { OfferedChoice } from '../../../worker/engine/choice.ts'
import { useScreen } from '../screen.ts'
import { ChoiceButton } from './choice-button.tsx'

interface ChoiceListProps {
  choices: OfferedChoice[]
  onChoose(choice: OfferedChoice): void
  onPreview(choice: OfferedChoice | null): void
}

/** A longer list can be narrowed by typing. */
const SHORT_LIST = 8

function matching(choices: OfferedChoice[], typed: string): OfferedChoice[] {
  const words = typed.toLowerCase().split(/\s+/)
  return choices.filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)))
}

/** Every choice in words. It takes the focus after each move, so a keyboard never loses its place. */
export function ChoiceList({ choices, onChoose, onPreview }: ChoiceListProps): VNode {
  const { version } = useScreen().table
  const list = useRef<HTMLOListElement>(null)
  const field = useRef<HTMLInputElement>(null)
  const [filter, setFilter] = useState({ version, typed: '' })
  const typed = filter.version === version ? filter.typed : ''
  const shown = matching(choices, typed)
  const buttons = (): HTMLButtonElement[] => [...(list.current?.querySelectorAll('button') ?? [])]
  useLayoutEffect(() => buttons()[0]?.focus(), [version])

  function steer(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, altKey } = event
    if (ctrlKey || metaKey || altKey) return
    const all = buttons()
    const at = target instanceof HTMLButtonElement ? all.indexOf(target) : -1
    const stops: Record<string, number> =
      target === field.current
        ? { ArrowDown: 0, Enter: 0, ArrowUp: -1 }
        : { ArrowDown: (at + 1) % all.length, ArrowUp: at - 1, Home: 0, End: -1 }
    const stop = stops[key]
    if (stop !== undefined) {
      event.preventDefault()
      all.at(stop)?.focus()
    } else if (/^(\S|Backspace)$/.test(key)) field.current?.focus()
  }

  return (
    <>
      {choices.length > SHORT_LIST && (
        <input
          ref={field}
          type="search"
          aria-label="Find a choice"
          placeholder={`Type to find one of ${choices.length} choices`}
          value={typed}
          onInput={(event) => setFilter({ version, typed: event.currentTarget.value })}
          onKeyDown={steer}
        />
      )}
      {shown.length === 0 && <p role="status">No choice has those words.</p>}
      <ol ref={list} class="choice-list" aria-label="All choices" onKeyDown={steer}>
        {shown.map((choice) => (
          <li key={choice.id}>
            <ChoiceButton choice={choice} onChoose={onChoose} onPreview={onPreview} />
          </li>
        ))}
      </ol>
    </>
  )
}
