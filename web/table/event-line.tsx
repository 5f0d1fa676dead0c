import type { ComponentChildren, VNode } from 'preact'
import type { SeenEvent } from '../../worker/engine/events.ts'
import { Dice } from '../boards/kit/dice.tsx'

interface EventLineProps {
  event: SeenEvent
  /** Its dice tumble. */
  fresh?: boolean
  children?: ComponentChildren
}

export function EventLine({ event, fresh, children }: EventLineProps): VNode {
  const { text, dice, against, heading } = event
  return (
    <p class={heading ? 'event heading' : 'event'}>
      {text} {dice && <Dice faces={dice} against={against} rolled={fresh} />} {children}
    </p>
  )
}
