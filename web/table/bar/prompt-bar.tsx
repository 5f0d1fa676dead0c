import type { ComponentChildren, VNode } from 'preact'
import type { OfferedChoice, Prompt } from '../../../worker/engine/choice.ts'
import { usePlay } from '../../boards/kit/board.ts'
import { tapsOf } from '../../boards/kit/selection.ts'
import { IconButton } from '../../ui/button.tsx'
import { Glyph } from '../../ui/icon.tsx'
import { listNames } from '../../ui/wording.ts'
import { InlineAction } from '../inline-action.tsx'
import { useScreen } from '../screen.ts'
import { hintSheet } from '../sheets/index.tsx'
import type { Picking } from '../use-picking.ts'
import { ChoiceButton } from './choice-button.tsx'
import { ChoiceList } from './choice-list.tsx'

interface PromptBarProps {
  prompt: Prompt
  picking: Picking
  listOpen: boolean
  onToggleList(): void
  pictureOf(choice: OfferedChoice): ComponentChildren
  onChoose(choice: OfferedChoice): void
  onPreview(choice: OfferedChoice | null): void
  onUndo(): void
}

/** What has been picked, with a way to learn about it and a way to let go. */
function Picked({ picking }: { picking: Picking }): VNode | null {
  const { abouts, explain } = usePlay()
  const { picked } = picking.selection
  const things = picked.flatMap((id) => abouts.get(id) ?? [])
  if (things.length === 0) return null
  return (
    <div class="picked">
      {things.map((about, index) => (
        <button
          key={index}
          type="button"
          aria-label={`About ${about.name}`}
          onClick={() => explain(about)}
        >
          <Glyph name="info" />
          <span>{about.name}</span>
        </button>
      ))}
      {picking.canClear && (
        <button type="button" aria-label="Pick something else" onClick={picking.clear}>
          <Glyph name="close" />
        </button>
      )}
    </div>
  )
}

function Offers({ picking, pictureOf, onChoose, onPreview }: PromptBarProps): VNode {
  const { offered, selection } = picking
  const pictures = offered.map((choice) => (choice.variant ? pictureOf(choice) : null))
  const variants = offered.flatMap(({ variant }, index) => (pictures[index] ? [variant] : []))
  // Pictures are quicker to choose from without their words, if no two are alike.
  const bare = variants.length > 1 && new Set(variants).size === variants.length
  const aimed = offered.filter((choice) => tapsOf(choice).length > 0)
  const only = selection.sources.size === 0 && offered.length === 1 ? offered[0] : undefined
  const primary = aimed.length === 1 && selection.targets.size === 0 ? aimed[0] : only
  return (
    <div class="offers">
      <Picked picking={picking} />
      {offered.map((choice, index) => (
        <ChoiceButton
          key={choice.id}
          choice={choice}
          picture={pictures[index]}
          pictureOnly={bare && !!pictures[index] && !choice.odds}
          primary={choice === primary}
          onChoose={onChoose}
          onPreview={onPreview}
        />
      ))}
    </div>
  )
}

export function PromptBar(props: PromptBarProps): VNode {
  const { prompt, picking, listOpen, onToggleList, onChoose, onUndo } = props
  const { table, explain, open, guide } = useScreen()
  const { sources, picked, targets } = picking.selection
  const roles = new Set(prompt.choices.flatMap(({ seat }) => table.seats[seat]?.role ?? []))
  const needsTap = picked.length === 0 ? sources.size > 0 : targets.size > 0
  const offersHint = guide.on && !table.league && prompt.choices.length > 1
  return (
    <>
      <div class="bar-line">
        <p class="bar-words">
          {table.you.length > 1 && <span class="tag filled">{listNames([...roles])}</span>}{' '}
          <b>{prompt.text}</b>{' '}
          {needsTap && !listOpen && (
            <small>{picked.length > 0 ? 'Tap a dashed outline.' : 'Tap what glows.'}</small>
          )}{' '}
          {prompt.topic && (
            <InlineAction
              onClick={() =>
                explain({ name: 'This decision', note: prompt.lesson, topics: [prompt.topic] })
              }
            >
              How?
            </InlineAction>
          )}{' '}
          {offersHint && <InlineAction onClick={() => open(hintSheet)}>Hint</InlineAction>}
        </p>
        <IconButton label="Undo" disabled={!table.canUndo} onClick={onUndo}>
          <Glyph name="undo" />
        </IconButton>
        <IconButton label={listOpen ? 'Hide the list' : 'List all choices'} onClick={onToggleList}>
          <Glyph name={listOpen ? 'close' : 'list'} />
        </IconButton>
      </div>
      {listOpen ? (
        <ChoiceList choices={prompt.choices} onChoose={onChoose} onPreview={props.onPreview} />
      ) : (
        <Offers {...props} />
      )}
    </>
  )
}
