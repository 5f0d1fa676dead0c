import type { VNode } from 'preact'
import { type Point, scatter } from './geometry.ts'

const STONES_ACROSS = 6
const STONE = 24
const PATTERN = STONES_ACROSS * STONE

/** A corner shared by four stones. It repeats with the pattern, so that no seam shows. */
function corner(column: number, row: number, roughness: number): string {
  const seeds = [column % STONES_ACROSS, row % STONES_ACROSS]
  const nudge = (line: number, seed: number): number =>
    line % STONES_ACROSS === 0 ? 0 : (scatter(...seeds, seed) - 0.5) * roughness
  return `${column * STONE + nudge(column, 1)},${row * STONE + nudge(row, 2)}`
}

interface StonesProps {
  id: string
  roughness: number
  transform: string
}

function Stones({ id, roughness, transform }: StonesProps): VNode {
  const stones = Array.from({ length: STONES_ACROSS ** 2 }, (_, index) => {
    const x = index % STONES_ACROSS
    const y = Math.floor(index / STONES_ACROSS)
    const shade = scatter(x, y, roughness) - 0.5
    const outline = [corner(x, y, roughness), corner(x + 1, y, roughness)]
    outline.push(corner(x + 1, y + 1, roughness), corner(x, y + 1, roughness))
    return (
      <g key={index}>
        <polygon
          points={outline.join(' ')}
          fill={shade > 0 ? '#fff' : '#000'}
          fill-opacity={Math.abs(shade) * 0.22}
          stroke="#000"
          stroke-opacity={0.24}
        />
        <circle
          cx={(x + scatter(index, 3)) * STONE}
          cy={(y + scatter(index, 4)) * STONE}
          r={0.5 + scatter(index, 5)}
          opacity={0.2}
        />
      </g>
    )
  })
  return (
    <pattern
      id={id}
      width={PATTERN}
      height={PATTERN}
      patternUnits="userSpaceOnUse"
      patternTransform={transform}
    >
      {stones}
    </pattern>
  )
}

/**
 * Textures and light, as patterns and gradients: filters would make a phone stutter as it pans.
 * Each is see-through, to be laid over a colour.
 */
const MATERIALS = (
  <defs>
    <Stones id="flagstones" roughness={3} transform="scale(1)" />
    <Stones id="cobbles" roughness={13} transform="rotate(17) scale(0.8)" />
    <Stones id="rock" roughness={22} transform="rotate(38) scale(1.5 1.1)" />
    <pattern id="planks" width={72} height={20} patternUnits="userSpaceOnUse">
      <path d="M0 0h72v10H0z" fill="#fff" opacity={0.05} />
      <path d="M0 .5h72M0 10.5h72M18 0v10M54 10v10" stroke="#000" opacity={0.3} />
    </pattern>
    <radialGradient id="lamplight">
      <stop offset="0" stop-color="#ffd98a" stop-opacity={0.4} />
      <stop offset="0.5" stop-color="#ffab3d" stop-opacity={0.16} />
      <stop offset="1" stop-color="#ff9d2e" stop-opacity={0} />
    </radialGradient>
    <radialGradient id="gloom">
      <stop offset="0.45" stop-opacity={0} />
      <stop offset="1" stop-opacity={0.6} />
    </radialGradient>
    <radialGradient id="sheen" cx="0.35" cy="0.25" r="0.85">
      <stop offset="0" stop-color="#fff" stop-opacity={0.35} />
      <stop offset="0.5" stop-color="#fff" stop-opacity={0} />
      <stop offset="1" stop-opacity={0.4} />
    </radialGradient>
  </defs>
)

export function Materials(): VNode {
  return MATERIALS
}

/** A pool of warm light that glides with whoever carries it. */
export function Lamp({ x, y, radius }: Point & { radius: number }): VNode {
  const style = { transform: `translate(${x}px, ${y}px)` }
  return <circle class="lamp" r={radius} fill="url(#lamplight)" style={style} />
}
