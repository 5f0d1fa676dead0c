import type { VNode } from 'preact'
import type { View } from '../../../worker/games/helden-in-der-unterwelt/view.ts'
import { Icon } from '../../ui/icon.tsx'
import { Chip } from '../kit/gauges.tsx'
import { Thing } from '../kit/thing.tsx'
import { aboutDamned, aboutItem } from './abouts.ts'
import { ICONS } from './art.ts'
import { ITEM_ICONS } from './item-icons.ts'

export function DoomClock({ view }: { view: View }): VNode {
  const { cubes, lastCube, ticking } = view.damned
  return (
    <Thing class="chip doom-clock" about={aboutDamned(view)}>
      <Icon path={ICONS.damned} />
      <span class="cubes">
        {Array.from({ length: lastCube }, (_, index) => (
          <i
            key={index}
            class={index < cubes ? 'black' : ticking && index === cubes ? 'next' : ''}
          />
        ))}
      </span>
      <b>
        {cubes}/{lastCube}
      </b>
    </Thing>
  )
}

export function DamnedBoard({ view }: { view: View }): VNode {
  const { damned, tilesLeft, styxStones, score } = view
  return (
    <div class="chips">
      <Chip icon={ICONS.avatar} about={aboutDamned(view)}>
        Avatars defeated: {damned.avatarsDefeated} of {damned.avatars}
      </Chip>
      {damned.specials.map((item) => (
        <Chip key={item.id} icon={ITEM_ICONS[item.id]} about={aboutItem(item)} />
      ))}
      <Chip about={{ name: `Tiles left: ${tilesLeft}`, topics: ['exploring', 'last-tile'] }} />
      {styxStones !== null && (
        <Chip
          icon={ICONS.hearts}
          about={{ name: `Life on the Styx: ${styxStones}`, topics: ['scenario/solitaire'] }}
        />
      )}
      {score !== null && (
        <Chip icon={ICONS.coins} about={{ name: `A win now scores ${score}`, topics: ['score'] }} />
      )}
    </div>
  )
}
