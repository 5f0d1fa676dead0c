import type { VNode } from 'preact'

/** The spots of each face, numbered across a three by three grid. */
const SPOTS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]

interface DieProps {
  face: number
  /** Ivory unless it is the dark side's. */
  dark?: boolean
  /** It tumbles as it appears. */
  rolled?: boolean
  /** On a map: its top left corner and its size. Elsewhere it follows the font's size. */
  at?: { x: number; y: number; size: number }
}

/** A face above 6 is written as a number. */
export function Die({ face, dark, rolled, at }: DieProps): VNode {
  const spots = SPOTS[face - 1]
  return (
    <svg
      class={`die${at ? '' : ' loose'}${dark ? ' dark' : ''}${rolled ? ' rolled' : ''}`}
      viewBox="0 0 24 24"
      role="img"
      aria-label={`Die: ${face}`}
      x={at?.x}
      y={at?.y}
      width={at?.size}
      height={at?.size}
    >
      <rect x={0.75} y={0.75} width={22.5} height={22.5} rx={5} />
      {spots?.map((spot) => (
        <circle
          key={spot}
          cx={6.5 + (spot % 3) * 5.5}
          cy={6.5 + Math.floor(spot / 3) * 5.5}
          r={2.2}
        />
      )) ?? (
        <text x={12} y={17}>
          {face}
        </text>
      )}
    </svg>
  )
}

interface DiceProps extends Pick<DieProps, 'dark' | 'rolled'> {
  faces: readonly number[]
  /** The opposing dice, for a fight shown die against die. */
  against?: readonly number[]
}

export function Dice({ faces, against, dark, rolled }: DiceProps): VNode {
  return (
    <span class="dice">
      {faces.map((face, index) => (
        <Die key={index} face={face} dark={dark} rolled={rolled} />
      ))}
      {against && <small>against</small>}
      {against?.map((face, index) => (
        <Die key={`against-${index}`} face={face} dark={!dark} rolled={rolled} />
      ))}
    </span>
  )
}
