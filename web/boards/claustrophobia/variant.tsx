import type { VNode } from 'preact'
import type { OfferedChoice } from '../../../worker/engine/choice.ts'
import type { ClaustrophobiaView } from '../../../worker/games/claustrophobia/view.ts'
import { Dice } from '../kit/dice.tsx'
import { TileThumbnail } from './tile-art.tsx'

interface VariantProps {
  choice: OfferedChoice
  view: ClaustrophobiaView
}

/** A turned tile, dice for a square, or a die with the line that it picks. */
export function Variant({ choice, view }: VariantProps): VNode | null {
  const { variant = '', piece, card } = choice
  if (view.placing?.rotations.includes(variant)) {
    return <TileThumbnail kind={view.placing.kind} openings={variant} />
  }
  if (!/^[1-6](-[1-6])*$/.test(variant)) return null
  const warrior = view.warriors.find(({ id }) => id === (choice.target ?? piece))
  const line = warrior?.lines.find(({ face }) => `${face}` === variant)
  const dark = warrior ? warrior.team === 'demon' : view.destinyBoard.some(({ id }) => id === card)
  return (
    <>
      <Dice faces={variant.split('-').map(Number)} dark={dark} />
      {line && (
        <span class={line.cancelled ? 'line-stats lost' : 'line-stats'}>
          {line.mvt}/{line.cbt}/{line.def}
          {line.note && '✦'}
        </span>
      )}
    </>
  )
}
