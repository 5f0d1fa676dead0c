import type { VNode } from 'preact'
import type { Hint } from '../../../worker/contract/table.ts'
import { get } from '../../api/client.ts'
import { useLoad } from '../../api/use-load.ts'
import { Notice } from '../../ui/notice.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { Loading, WhenLoaded } from '../../ui/states.tsx'
import { ChoiceButton } from '../bar/choice-button.tsx'
import { type SheetProps, useScreen } from '../screen.ts'

function Advice({ hint, onClose }: SheetProps & { hint: Hint }): VNode {
  const { table, play } = useScreen()
  const choice = table.prompt?.choices.find(({ id }) => id === hint.choice)
  // The game has moved on under the open sheet, and fresh advice is on its way.
  if (!choice || hint.version < table.version) return <Loading />

  function follow(): void {
    onClose()
    play(hint.choice)
  }

  return (
    <>
      <p>In your place the bot would choose this. Tap it to make the move.</p>
      <ChoiceButton choice={choice} primary onChoose={follow} />
      {choice.confirm && <Notice tone="warning">{choice.confirm}</Notice>}
      <small>The bot sees only what you see, and it can be wrong.</small>
    </>
  )
}

export function HintSheet({ onClose }: SheetProps): VNode {
  const { id, version, prompt } = useScreen().table
  const loaded = useLoad(() => get<Hint>(`/api/games/${id}/hint`), [id, version])
  return (
    <Sheet title="Hint" onClose={onClose}>
      {prompt ? (
        <WhenLoaded loaded={loaded}>
          {(hint) => <Advice hint={hint} onClose={onClose} />}
        </WhenLoaded>
      ) : (
        <p>It is no longer your move.</p>
      )}
    </Sheet>
  )
}
