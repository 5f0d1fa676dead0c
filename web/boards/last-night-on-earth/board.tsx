import './board.css'
import type { VNode } from 'preact'
import type { NightView } from '../../../worker/games/last-night-on-earth/view.ts'
import { type BoardProps, usePlay } from '../kit/board.ts'
import { Chip } from '../kit/gauges.tsx'
import { Layout } from '../kit/layout.tsx'
import { ICONS } from './art.ts'
import { Fight } from './fight.tsx'
import { aboutTurn, Cards, HeroSheets, NightPanel } from './panels.tsx'
import { Town } from './town.tsx'

/** A phone has no room over its map for the turn, which the bar and the Night panel tell too. */
function Status({ view }: { view: NightView }): VNode {
  const { sources, picked } = usePlay().selection
  if (view.fight) return <Fight view={view} />
  if (sources.has('door') || picked[0] === 'door') {
    const about = { name: 'Add a door', topics: ['rule/extra-doors'] }
    return <Chip id="door" icon={ICONS.door} about={about} />
  }
  return (
    <span class="whose-turn">
      <Chip icon={ICONS.moon} about={aboutTurn(view)} />
    </span>
  )
}

export function Board(props: BoardProps<NightView>): VNode {
  const { view, you } = props
  const own = view.hands.filter(({ seat }) => you.includes(seat))
  const holdsZombies = own.some(({ side }) => side === 'zombies')
  const holdsHeroes = own.some(({ side }) => side === 'heroes')
  const playsZombies = holdsZombies && (!holdsHeroes || view.side === 'zombies')
  return (
    <Layout
      map={<Town view={view} />}
      status={<Status view={view} />}
      panels={[
        {
          title: 'Cards',
          icon: ICONS.claws,
          badge: own.reduce((count, { size }) => count + size, 0),
          content: <Cards {...props} />,
        },
        { title: 'Heroes', icon: ICONS.friends, content: <HeroSheets {...props} /> },
        {
          title: 'Night',
          icon: ICONS.moon,
          badge: view.effects.length,
          content: <NightPanel {...props} />,
        },
      ]}
      suggested={playsZombies ? 'Cards' : 'Heroes'}
    />
  )
}
