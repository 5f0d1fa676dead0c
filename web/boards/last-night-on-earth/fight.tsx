import type { VNode } from 'preact'
import type { NightView } from '../../../worker/games/last-night-on-earth/view.ts'
import { Icon } from '../../ui/icon.tsx'
import { Die } from '../kit/dice.tsx'
import { Thing } from '../kit/thing.tsx'
import { heroLook, zombieLook } from './figures.tsx'

interface FighterProps {
  icon: string
  colour: string
  faces: number[]
  dark?: boolean
}

/** The highest die decides a fight, so it comes first, and is drawn larger. */
function Fighter({ icon, colour, faces, dark }: FighterProps): VNode {
  return (
    <span class={dark ? 'fighter undead' : 'fighter'}>
      <span class="portrait" style={{ '--colour': colour }}>
        <Icon path={icon} />
      </span>
      <span class="dice">
        {faces
          .toSorted((a, b) => b - a)
          .map((face, index) => (
            <Die key={`${index}-${face}`} face={face} dark={dark} rolled />
          ))}
      </span>
    </span>
  )
}

/** The dice of a fight that waits for someone's card or Weapon. */
export function Fight({ view }: { view: NightView }): VNode | null {
  const { fight } = view
  const hero = view.heroes.find(({ id }) => id === fight?.hero)
  const zombie = view.zombies.find(({ id }) => id === fight?.zombie)
  if (!fight?.heroDice.length || !hero || !zombie) return null
  return (
    <Thing class="town-fight" about={{ name: `${hero.name}’s fight`, topics: ['rule/fights'] }}>
      <Fighter {...heroLook(hero)} faces={fight.heroDice} />
      <small>against</small>
      <Fighter {...zombieLook(zombie)} faces={fight.zombieDice} dark />
    </Thing>
  )
}
