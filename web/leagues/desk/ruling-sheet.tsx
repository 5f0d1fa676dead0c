import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { LeagueGame } from '../../../worker/contract/leagues.ts'
import { Select, TextField } from '../../ui/fields.tsx'
import { act, type LeagueProps } from '../league-props.ts'
import { nameIn, pointsText } from '../wording.ts'
import { ActSheet } from './act-sheet.tsx'

interface RulingProps extends LeagueProps {
  game: LeagueGame
  onClose(): void
}

/** All that a seat can score at a table of this size, the most first. */
function sharesAt(seats: number): { value: string; label: string }[] {
  const steps = 2 * (seats - 1)
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = (steps - step) / steps
    return { value: String(share), label: pointsText(Math.round(share * 100) / 100) }
  })
}

export function RulingSheet({ game, onClose, ...props }: RulingProps): VNode {
  const { league } = props
  const isScored = league.format === 'duplicate'
  const shares = isScored ? [] : sharesAt(game.players.length)
  const [points, setPoints] = useState(() =>
    game.players.map((_, seat) => {
      const present = game.points?.[seat] ?? 0
      return shares.find(({ label }) => label === pointsText(present))?.value ?? String(present)
    }),
  )
  return (
    <ActSheet
      title={game.points ? 'Correct this result' : 'Adjudicate this game'}
      action="Record the result"
      onSubmit={(reason) =>
        act(props, { act: 'rule', gameId: game.id, points: points.map(Number), reason })
      }
      onClose={onClose}
    >
      {!game.points && <p>The game ends at once, with these points.</p>}
      {game.players.map((id, seat) => {
        const field = {
          label: `Points for ${nameIn(league, id)}`,
          value: points[seat] ?? '0',
          onChange: (value: string) => setPoints(points.with(seat, value)),
        }
        return isScored ? (
          <TextField key={seat} required {...field} />
        ) : (
          <Select key={seat} options={shares} {...field} />
        )
      })}
    </ActSheet>
  )
}
