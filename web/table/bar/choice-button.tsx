import type { ComponentChildren, VNode } from 'preact'
import type { OfferedChoice } from '../../../worker/engine/choice.ts'
import { Glyph } from '../../ui/icon.tsx'

interface ChoiceButtonProps {
  choice: OfferedChoice
  /** The choice's variant, drawn by the board. */
  picture?: ComponentChildren
  /** The picture says enough, so the label is left to screen readers and the tooltip. */
  pictureOnly?: boolean
  primary?: boolean
  onChoose(choice: OfferedChoice): void
  onPreview?(choice: OfferedChoice | null): void
}

export function ChoiceButton(props: ChoiceButtonProps): VNode {
  const { choice, picture, pictureOnly, primary, onChoose, onPreview } = props
  return (
    <button
      type="button"
      class={primary ? 'button choice primary' : 'button choice'}
      data-choice={choice.id}
      title={pictureOnly ? choice.label : undefined}
      onClick={() => onChoose(choice)}
      onPointerEnter={() => onPreview?.(choice)}
      onPointerLeave={() => onPreview?.(null)}
      onFocus={() => onPreview?.(choice)}
      onBlur={() => onPreview?.(null)}
    >
      {picture && (
        <span class="choice-picture" aria-hidden="true">
          {picture}
        </span>
      )}
      <span class={pictureOnly ? 'visually-hidden' : 'choice-words'}>
        {choice.label}
        {choice.odds && <small>{choice.odds}</small>}
        {choice.final && (
          <small class="final">
            <Glyph name="lock" /> Cannot be undone
          </small>
        )}
      </span>
      {pictureOnly && choice.final && <Glyph name="lock" />}
    </button>
  )
}
