import type { Explained, TileView, WarriorView } from '../../../worker/games/claustrophobia/view.ts'
import type { About } from '../kit/board.ts'

export function aboutOf({ name, topic }: Explained): About {
  return { name, topics: [topic] }
}

export function aboutTile(tile: TileView): About {
  const notes = [
    tile.faceDown && 'It lies face down.',
    tile.offMap && 'No tunnel reaches it yet.',
    tile.spent && 'Its effect on the first to enter has been used.',
  ]
  return {
    ...aboutOf(tile),
    facts: tile.faceDown ? undefined : { 'Room for each side': tile.room },
    note: notes.filter(Boolean).join(' '),
  }
}

export function statsOf({ stats }: WarriorView): Record<string, number> {
  return { Move: stats.mvt, Combat: stats.cbt, Defence: stats.def }
}

export function aboutWarrior(warrior: WarriorView): About {
  const { name, health, wounds, traits, effects } = warrior
  const notes = [warrior.exhausted && 'Exhausted.', warrior.done && 'Has acted in this phase.']
  return {
    name,
    topics: [warrior, ...traits, ...effects].map(({ topic }) => topic),
    facts: { ...statsOf(warrior), Health: `${health - wounds} of ${health}` },
    note: notes.filter(Boolean).join(' '),
  }
}
