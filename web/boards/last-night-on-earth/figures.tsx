import type { VNode } from 'preact'
import type {
  HeroView,
  NightView,
  ZombieView,
} from '../../../worker/games/last-night-on-earth/view.ts'
import type { About } from '../kit/board.ts'
import { huddle, type Point } from '../kit/geometry.ts'
import { Emblem, Piece } from '../kit/piece.tsx'
import { cardIcon, HERO_COLOUR, heroIcon, ICONS, ZOMBIE_COLOURS } from './art.ts'
import { CELL, type Spots } from './street-plan.ts'

export function aboutHero({ id, name, health, wounds, dice, items }: HeroView): About {
  return {
    name,
    topics: [`hero/${id}`, ...new Set(items.map((item) => `card/${item.id}`))],
    facts: { Health: `${health - wounds} of ${health}`, 'Fight dice': dice },
  }
}

function aboutZombie({ was, health }: ZombieView): About {
  const topics = [was ? 'rule/zombie-heroes' : undefined, 'rule/hunger', 'rule/fights']
  return { name: was ? `Zombie ${was.name}` : 'Zombie', topics, facts: { Health: health } }
}

export function Figures({ view, spotOf }: { view: NightView; spotOf: Spots }): VNode {
  const figures = [...view.heroes, ...view.zombies]

  function standing(figure: HeroView | ZombieView): Point & { size: number } {
    const spot = spotOf(figure.at)
    const crowd = figures.filter(({ at }) => at === figure.at)
    const spacing = Math.min(CELL - 4, spot.size / Math.ceil(Math.sqrt(crowd.length)))
    const size = crowd.length === 1 ? 40 : Math.min(40, spacing * 1.15)
    return { ...huddle(spot, crowd.indexOf(figure), crowd.length, spacing), size }
  }

  return (
    <>
      {view.zombies.map((zombie) => (
        <Piece
          key={zombie.id}
          id={zombie.id}
          on={zombie.at}
          about={aboutZombie(zombie)}
          {...standing(zombie)}
          shape="spiked"
          icon={zombie.was ? heroIcon(zombie.was.id) : ICONS.zombie}
          colour={zombie.was ? '#7a1d24' : (ZOMBIE_COLOURS[zombie.seat] ?? '')}
          badge={zombie.was ? zombie.health : zombie.seat === 1 ? 'B' : undefined}
          spent={zombie.moved}
        />
      ))}
      {view.heroes.map((hero) => (
        <Piece
          key={hero.id}
          id={hero.id}
          on={hero.at}
          about={aboutHero(hero)}
          {...standing(hero)}
          icon={heroIcon(hero.id)}
          colour={hero.status === 'rooted' ? '#54407e' : HERO_COLOUR}
          health={{ left: hero.health - hero.wounds, of: hero.health }}
          spent={hero.status === 'done'}
        >
          <text class="hero-name" y={27}>
            {hero.id}
          </text>
          {hero.items
            .filter(({ kind }) => kind === 'Artifact')
            .map(({ id }, index) => (
              <g key={id} transform={`translate(${15 - index * 15} -15)`}>
                <circle r={9} fill="#f2b857" />
                <Emblem icon={cardIcon(id)} size={14} fill="#2a1c05" />
              </g>
            ))}
        </Piece>
      ))}
    </>
  )
}
