import type { RefObject } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { OfferedChoice, Prompt } from '../../worker/engine/choice.ts'
import { afterTap, mainMover, type Selection, select, tapsOf } from '../boards/kit/selection.ts'
import { idsIn } from '../boards/kit/thing.tsx'

export interface Picking {
  selection: Selection
  /** The choices that the bar must offer: those that no further tap on the board would make. */
  offered: OfferedChoice[]
  /** The player has picked something that they can let go of. */
  canClear: boolean
  tap(id: string): void
  clear(): void
}

/** What the player has tapped so far, towards one of the prompt's choices. */
export function usePicking(
  prompt: Prompt | null,
  board: RefObject<HTMLElement | null>,
  play: (choice: OfferedChoice) => void,
): Picking {
  const choices = prompt?.choices ?? []
  const [tapped, setTapped] = useState<string[]>([])
  const [drawn, setDrawn] = useState<string[] | null>(null)
  const selection = useMemo(() => select(choices, tapped), [prompt, tapped])
  const { picked, candidates } = selection

  // A piece stays picked while it can act, and a card while the same thing is asked again.
  const lastStep = useRef(prompt?.step)
  const decision = JSON.stringify([prompt?.step, choices.map(({ id }) => id)])
  useLayoutEffect(() => {
    const [first] = tapped
    const again = lastStep.current === prompt?.step
    const stays = choices.some(({ piece, card }) => piece === first || (again && card === first))
    setTapped(first !== undefined && stays ? [first] : mainMover(choices))
    lastStep.current = prompt?.step
  }, [decision])

  useLayoutEffect(() => {
    const ids = idsIn(board.current)
    if (ids.join() !== drawn?.join()) setDrawn(ids)
  })

  const tappable = (choice: OfferedChoice): boolean => {
    const next = tapsOf(choice)[picked.length]
    return next !== undefined && (drawn?.includes(next) ?? true)
  }
  const canClear = picked.length > select(choices, []).picked.length
  // While an attack waits to be confirmed, "End the turn" must not sit beside it.
  const confirming = canClear && picked.length > 1 && selection.targets.size === 0
  // A question of yes or no shows both answers, even if the board would take one of them.
  const yesOrNo = choices.length === 2 && choices.some(({ pass }) => pass)
  return {
    selection,
    offered: [
      ...candidates.filter((choice) => yesOrNo || !tappable(choice)),
      ...choices.filter((choice) => tapsOf(choice).length === 0 && !confirming),
    ],
    canClear,
    clear: () => setTapped([]),
    tap(id) {
      const outcome = afterTap(choices, selection, id)
      if ('choice' in outcome) play(outcome.choice)
      else setTapped(outcome.tapped)
    },
  }
}
