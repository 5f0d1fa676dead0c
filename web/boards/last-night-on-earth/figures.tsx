import type { VNode } from 'preact'
import type {
  HeroView,
  NightView,
  ZombieView,
} from '../../../worker/games/last-night-on-earth/view.ts'
import type { About } from '../kit/board.ts'
import { Fallen } from '../kit/fallen.tsx'
import { Emblem, Piece } from '../kit/piece.tsx'
import { cardIcon, HERO_COLOUR, heroIcon, ICONS, ZOMBIE_COLOURS } from './art.ts'
import type { Stand } from './crowds.ts'

const HEART = 'M0 4.5-4.2 0A2.6 2.6 0 0 1 0-2.8 2.6 2.6 0 0 1 4.2 0Z'

/** The cards in play on a Hero. Each is named for whom it is on: "Faith (Sally)". */
export function effectsOn({ effects }: NightView, hero: HeroView): NightView['effects'] {
  return effects.filter(({ name }) => name.split(' (')[1]?.includes(hero.name))
}

export function aboutHero(view: NightView, hero: HeroView): About {
  const { id, name, health, wounds, dice, items } = hero
  const cards = [...effectsOn(view, hero).map(({ card }) => card), ...items.map((item) => item.id)]
  return {
    name,
    topics: [`hero/${id}`, ...cards.map((card) => `card/${card}`)],
    facts: { Health: `${health - wounds} of ${health}`, 'Fight dice': dice },
  }
}

function aboutZombie({ was, health }: ZombieView, count: number): About {
  const topics = [was ? 'rule/zombie-heroes' : undefined, 'rule/hunger', 'rule/fights']
  const facts = { Health: health, ...(count > 1 && { 'In this stack': count }) }
  return { name: was ? `Zombie ${was.name}` : 'Zombie', topics, facts }
}

export function zombieLook({ was, seat }: ZombieView): { icon: string; colour: string } {
  if (was) return { icon: heroIcon(was.id), colour: '#7a1d24' }
  return { icon: ICONS.zombie, colour: ZOMBIE_COLOURS[seat] ?? '' }
}

export function heroLook({ id, status }: HeroView): { icon: string; colour: string } {
  return { icon: heroIcon(id), colour: status === 'rooted' ? '#54407e' : HERO_COLOUR }
}

function Hearts({ left, of }: { left: number; of: number }): VNode {
  return (
    <>
      {Array.from({ length: of }, (_, index) => (
        <path
          key={index}
          d={HEART}
          class={index < left ? 'heart' : 'heart lost'}
          transform={`translate(${(index - (of - 1) / 2) * 9.5} -17)`}
        />
      ))}
    </>
  )
}

/** All of it lies within the figure, so that it covers nothing else. */
function HeroMarks({ hero }: { hero: HeroView }): VNode {
  const width = hero.id.length * 4.4 + 6
  return (
    <>
      <rect class="name-plate" x={-width / 2} y={10} width={width} height={10} rx={3} />
      <text class="hero-name" y={17.8} textLength={width - 5} lengthAdjust="spacingAndGlyphs">
        {hero.id}
      </text>
      {hero.wounds > 0 && <Hearts left={hero.health - hero.wounds} of={hero.health} />}
      {hero.items
        .filter(({ kind }) => kind === 'Artifact')
        .map(({ id }, index) => (
          <g key={id} transform={`translate(${index % 2 ? -16 : 16} ${index > 1 ? -11 : 1})`}>
            <circle r={7.5} fill="#f2b857" stroke="#2a1c05" />
            <Emblem icon={cardIcon(id)} size={11} fill="#2a1c05" />
          </g>
        ))}
    </>
  )
}

export function Figures({ view, stands }: { view: NightView; stands: Map<string, Stand> }): VNode {
  const zombies = view.zombies
    .flatMap((zombie) => {
      const stand = stands.get(zombie.id)
      return stand ? [{ zombie, id: zombie.id, ...stand, ...zombieLook(zombie) }] : []
    })
    .sort((a, b) => b.depth - a.depth)
  const heroes = view.heroes.flatMap((hero) => {
    const stand = stands.get(hero.id)
    return stand ? [{ hero, id: hero.id, ...stand, ...heroLook(hero) }] : []
  })

  return (
    <g class="town-figures">
      <Fallen standing={[...zombies, ...heroes]} />
      {zombies.map(({ zombie, count, depth, ...likeness }) => (
        <Piece
          key={zombie.id}
          {...likeness}
          on={zombie.at}
          about={aboutZombie(zombie, count)}
          shape="spiked"
          badge={count > 1 && depth === 0 ? `×${count}` : undefined}
          spent={zombie.moved && !view.fight}
        >
          {zombie.was && <Hearts left={zombie.health} of={zombie.health} />}
          {zombie.seat === 1 && depth === 0 && (
            <g class="badge" transform="translate(-14 11)">
              <circle r={6.5} />
              <text y={3.6}>B</text>
            </g>
          )}
        </Piece>
      ))}
      {heroes.map(({ hero, count, depth, ...likeness }) => (
        <Piece
          key={hero.id}
          {...likeness}
          on={hero.at}
          about={aboutHero(view, hero)}
          spent={hero.status === 'done' && view.side === 'heroes'}
        >
          <HeroMarks hero={hero} />
        </Piece>
      ))}
    </g>
  )
}
