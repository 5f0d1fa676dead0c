import './board.css'
import type { VNode } from 'preact'
import type { OfferedChoice } from '../../../worker/engine/choice.ts'
import type { HeroView, View } from '../../../worker/games/helden-in-der-unterwelt/view.ts'
import type { BoardProps } from '../kit/board.ts'
import { Card, Hand } from '../kit/cards.tsx'
import { Layout } from '../kit/layout.tsx'
import { aboutItem } from './abouts.ts'
import { ICONS, RANK_COLOURS } from './art.ts'
import { CavernPlan } from './cavern.tsx'
import { DamnedBoard, DoomClock } from './damned-board.tsx'
import { HeroSheet } from './hero-sheet.tsx'
import { ITEM_ICONS } from './item-icons.ts'
import { Underworld } from './underworld.tsx'

function Treasures({ view: { treasures } }: { view: View }): VNode {
  return (
    <Hand>
      {treasures.map((item, index) => (
        <Card
          key={index}
          id={treasures.length > 1 ? item.id : undefined}
          art={ITEM_ICONS[item.id]}
          colour={RANK_COLOURS[item.rank]}
          ribbon={item.kind}
          text={item.text}
          about={aboutItem(item)}
        />
      ))}
    </Hand>
  )
}

export function Board({ view, you, seats }: BoardProps<View>): VNode {
  const nearness = ({ seat }: HeroView): number =>
    seat !== null && you.includes(seat) ? 1 + Number(seat === view.active) : 0
  const heroes = view.heroes.toSorted((a, b) => nearness(b) - nearness(a))
  const sheets = (
    <div class="hero-sheets">
      <Hand>
        {[...view.unpicked, ...heroes].map((hero) => (
          <HeroSheet
            key={hero.id}
            hero={hero}
            player={hero.seat === null ? null : (seats[hero.seat]?.name ?? null)}
            active={hero.seat === view.active && view.treasures.length < 2}
            trackLength={view.diceByCubes.length - 1}
          />
        ))}
      </Hand>
    </div>
  )
  const found = view.treasures.length > 0
  return (
    <Layout
      map={<Underworld view={view} />}
      status={<DoomClock view={view} />}
      suggested={found ? 'Treasure' : 'Heroes'}
      panels={[
        found && { title: 'Treasure', icon: ICONS.coins, content: <Treasures view={view} /> },
        { title: 'Heroes', icon: ICONS.helmet, content: sheets },
        { title: 'Damned One', icon: ICONS.damned, content: <DamnedBoard view={view} /> },
      ]}
    />
  )
}

/** One way to turn the tile that is being laid. */
export function Variant({ choice, view }: { choice: OfferedChoice; view: View }): VNode | null {
  const tile = view.tiles.find(({ id }) => id === choice.place)
  return tile && choice.variant ? <CavernPlan id={tile.id} openings={choice.variant} /> : null
}
