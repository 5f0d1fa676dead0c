import type { ComponentChildren, VNode } from 'preact'
import { Icon } from '../../ui/icon.tsx'
import { type Tappable, Thing } from './thing.tsx'

interface CharacterSheetProps extends Tappable {
  icon: string
  colour: string
  /** Under the name: its player, its state. */
  caption?: ComponentChildren
  /** At the right of the name: its die, its wounds. Nothing tappable. */
  corner?: ComponentChildren
  /** Dead, gone or done. */
  faded?: boolean
  children?: ComponentChildren
}

/** A warrior's or hero's sheet. Given the piece's id, its head is tapped just as the piece is. */
export function CharacterSheet(props: CharacterSheetProps): VNode {
  const { icon, colour, caption, corner, faded, children, ...thing } = props
  return (
    <div class={faded ? 'character faded' : 'character'} style={{ '--colour': colour }}>
      <Thing class="character-head" {...thing}>
        <span class="portrait">
          <Icon path={icon} />
        </span>
        <span class="character-name">
          <b>{thing.about.name}</b>
          {caption && <small>{caption}</small>}
        </span>
        {corner}
      </Thing>
      {children && <div class="character-body">{children}</div>}
    </div>
  )
}
