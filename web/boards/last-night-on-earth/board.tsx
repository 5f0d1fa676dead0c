import './board.css'
import type { VNode } from 'preact'
import type { NightView } from '../../../worker/games/last-night-on-earth/view.ts'
import { type BoardProps, usePlay } from '../kit/board.ts'
import { Dice } from '../kit/dice.tsx'
import { Chip } from '../kit/gauges.tsx'
import { Layout } from '../kit/layout.tsx'
import { ICONS } from './art.ts'
import { Cards, HeroSheets, NightPanel } from './panels.tsx'
import { Town } from './town.tsx'

/** More cards in play than this would cover the map. They are all in the Night panel. */
const EFFECTS_SHOWN = 2

function Status({ view }: { view: NightView }): VNode {
  const { sources, picked } = usePlay().selection
  const { fight, side, sun, effects } = view
  const turn = side === 'heroes' ? 'Hero Turn' : 'Zombie Turn'
  const topics = [side === 'heroes' ? 'rule/hero-turn' : 'rule/zombie-turn', 'rule/sun']
  if (fight && fight.heroDice.length > 0) {
    return (
      <Chip about={{ name: 'The fight', topics: ['rule/fights'] }}>
        {view.heroes.find(({ id }) => id === fight.hero)?.name}
        <span class="fight-dice">
          <Dice faces={fight.heroDice} against={fight.zombieDice} rolled />
        </span>
      </Chip>
    )
  }
  return (
    <>
      <Chip icon={ICONS.moon} about={{ name: turn, topics, facts: { 'Sun marker': sun } }}>
        {sun} · {turn}
      </Chip>
      {(sources.has('door') || picked[0] === 'door') && (
        <Chip id="door" about={{ name: 'Add a door', topics: ['rule/extra-doors'] }} />
      )}
      {effects.length > EFFECTS_SHOWN ? (
        <Chip
          about={{
            name: `${effects.length} cards in play`,
            note: effects.map(({ name }) => name).join('. '),
            topics: [...new Set(effects.map(({ card }) => `card/${card}`))],
          }}
        />
      ) : (
        effects.map(({ card, name }, index) => (
          <Chip key={index} about={{ name, topics: [`card/${card}`] }} />
        ))
      )}
    </>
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
        { title: 'Night', icon: ICONS.moon, content: <NightPanel {...props} /> },
      ]}
      suggested={playsZombies ? 'Cards' : 'Heroes'}
    />
  )
}
