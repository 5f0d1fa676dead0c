import type { VNode } from 'preact'
import type { SquareView } from '../../../worker/games/claustrophobia/view.ts'
import { Dice } from '../kit/dice.tsx'
import { Thing } from '../kit/thing.tsx'
import { aboutOf } from './abouts.ts'

/** The Board of Destiny. A square glows when the rolled dice can pay for it. */
export function DestinyBoard({ squares }: { squares: SquareView[] }): VNode {
  return (
    <div class="destiny">
      {squares.map((square) => (
        <Thing
          key={square.id}
          id={square.id}
          class={square.dice.length > 0 ? 'destiny-square invoked' : 'destiny-square'}
          about={aboutOf(square)}
        >
          <b>{square.name}</b>
          <span>{square.text}</span>
          {square.dice.length > 0 ? <Dice faces={square.dice} dark /> : <i>{square.needs}</i>}
        </Thing>
      ))}
    </div>
  )
}
