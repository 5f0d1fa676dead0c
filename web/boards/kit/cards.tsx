import type { ComponentChildren, VNode } from 'preact'
import { Icon } from '../../ui/icon.tsx'
import { type Tappable, Thing } from './thing.tsx'

interface CardProps extends Tappable {
  /** A picture: an icon's path data, or a drawing of your own. */
  art: string | VNode
  /** The frame. Dark enough for pale writing. */
  colour: string
  /** Its rule. A long one is cut short, and a tap shows it all. */
  text?: string
  /** A ribbon across the picture: "Armed", "3 TP". */
  ribbon?: string
}

/** A playing card, titled by `about.name`. */
export function Card({ art, colour, text, ribbon, ...thing }: CardProps): VNode {
  return (
    <Thing class="playing-card" style={{ '--colour': colour }} {...thing}>
      <b>{thing.about.name}</b>
      <span class="card-art">
        {typeof art === 'string' ? <Icon path={art} /> : art}
        {ribbon && <em>{ribbon}</em>}
      </span>
      {text && <span class="card-text">{text}</span>}
    </Thing>
  )
}

interface CardBacksProps extends Tappable {
  count: number
  icon: string
  colour: string
}

/** A deck, or a hand that the viewer may not see. */
export function CardBacks({ count, icon, colour, ...thing }: CardBacksProps): VNode {
  const about = { ...thing.about, name: `${thing.about.name}: ${count}` }
  return (
    <Thing class="playing-card backs" style={{ '--colour': colour }} {...thing} about={about}>
      <Icon path={icon} />
      <b>{count}</b>
      <span>{thing.about.name}</span>
    </Thing>
  )
}

/** Cards or sheets: a strip that scrolls on a phone, and rows that wrap in the side column. */
export function Hand({ children }: { children: ComponentChildren }): VNode {
  return <div class="hand">{children}</div>
}
