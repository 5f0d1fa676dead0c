import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import type { OfferedChoice } from '../../../worker/engine/choice.ts'
import { useScreen } from '../screen.ts'
import { ChoiceButton } from './choice-button.tsx'

interface ChoiceListProps {
  choices: OfferedChoice[]
  onChoose(choice: OfferedChoice): void
}

/** Every choice in words. It takes the focus after each move, so a keyboard never loses its place. */
export function ChoiceList({ choices, onChoose }: ChoiceListProps): VNode {
  const { version } = useScreen().table
  const list = useRef<HTMLOListElement>(null)
  useEffect(() => list.current?.querySelector('button')?.focus(), [version])
  return (
    <ol ref={list} class="choice-list" aria-label="All choices">
      {choices.map((choice) => (
        <li key={choice.id}>
          <ChoiceButton choice={choice} onChoose={onChoose} />
        </li>
      ))}
    </ol>
  )
}
