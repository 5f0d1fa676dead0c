import type {
  HeroView,
  ItemView,
  MarkerView,
  TileView,
  View,
} from '../../../worker/games/helden-in-der-unterwelt/view.ts'
import type { About } from '../kit/board.ts'

export function aboutHero(hero: HeroView): About {
  const facts = { Life: `${hero.life} of ${hero.fullLife}`, Gold: hero.gold, Move: hero.movement }
  const note = hero.held ? 'Held in a trap.' : undefined
  return { name: hero.name, topics: [`hero/${hero.id}`], facts, note }
}

export function aboutItem({ id, name, rank, life }: ItemView): About {
  const family = { plain: undefined, black: 'black-weapons', special: 'special-items' }[rank]
  return { name, topics: [`item/${id}`, family], facts: life ? { Life: life.join(' of ') } : {} }
}

export function aboutMarker({ id, name }: MarkerView): About {
  return { name, topics: [`marker/${id}`, 'markers'] }
}

/** A glowing tile takes the taps on all that lies there, so it explains those too. */
export function aboutTile({ id, name, marker, items, tasks, usesLeft }: TileView): About {
  const markers = [...(marker ? [marker] : []), ...tasks].map((each) => `marker/${each.id}`)
  return {
    name,
    topics: [...new Set([`tile/${id}`, ...markers, ...items.map((item) => `item/${item.id}`)])],
    facts: usesLeft ? { 'Uses left': usesLeft } : {},
  }
}

export function aboutDamned({ damned }: View): About {
  return {
    name: 'The Damned One',
    topics: ['damned-board', 'arrival', 'last-fight', 'overtime'],
    facts: { Cubes: `${damned.cubes} of ${damned.lastCube}` },
    note: `${damned.omens}.${damned.ticking ? ' He gains a cube when this round ends.' : ''}`,
  }
}
