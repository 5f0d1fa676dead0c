import './styles/layout.css'
import './styles/map.css'
import './styles/parts.css'
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { Icon } from '../../ui/icon.tsx'
import { usePlay } from './board.ts'
import { idsIn } from './thing.tsx'

export interface Panel {
  /** One short word: it is a tab on a phone. */
  title: string
  icon: string
  /** A count beside the title. */
  badge?: number
  content: ComponentChildren
}

interface LayoutProps {
  map: ComponentChildren
  /** Chips that float over the map's top edge: the phase, a clock, a pool. */
  status?: ComponentChildren
  /** At most four. */
  panels: (Panel | false | null)[]
  /** The title of the panel that matters now. A phone opens it whenever this changes. */
  suggested?: string
}

const NEAREST: ScrollIntoViewOptions = { block: 'nearest', inline: 'nearest' }

/** A map that is fewer pixels high than this is too cramped to play on. */
const LEAST_MAP = 280

/** The map with its panels: a tray of tabs under it on a phone, a column beside it otherwise. */
export function Layout({ map, status, panels, suggested }: LayoutProps): VNode {
  const shown = panels.filter((panel) => !!panel)
  const { selection, overlay } = usePlay()
  const [open, setOpen] = useState(suggested ?? shown[0]?.title)
  const stage = useRef<HTMLDivElement>(null)
  const tabs = useRef<HTMLDivElement>(null)
  const tray = useRef<HTMLDivElement>(null)
  const tabsUsed = useRef(false)
  const wanted = selection.targets.size > 0 ? selection.targets : selection.sources
  const holdsWanted = (root: Element | null): boolean => idsIn(root).some((id) => wanted.has(id))

  useLayoutEffect(() => {
    if (!suggested) return
    setOpen(suggested)
    tray.current?.querySelector(`[aria-label="${suggested}"]`)?.scrollIntoView(NEAREST)
  }, [suggested])

  useLayoutEffect(() => {
    tray.current?.querySelector('[data-glow="picked"]')?.scrollIntoView(NEAREST)
  }, [selection.picked[0]])

  useLayoutEffect(() => {
    const sections = [...(tray.current?.children ?? [])]
    sections.forEach((section, index) => {
      const glows = section.querySelector('[data-glow]') !== null
      tabs.current?.children[index]?.classList.toggle('lit', glows)
    })
  })

  // When nothing in sight can be tapped next, the panel that holds it comes forward.
  useLayoutEffect(() => {
    if (holdsWanted(stage.current)) return
    const holders = [...(tray.current?.children ?? [])].filter(holdsWanted)
    const titles = holders.map((holder) => holder.getAttribute('aria-label') ?? '')
    setOpen((title) => (title && titles.includes(title) ? title : (titles[0] ?? title)))
    holders[0]?.querySelector('[data-glow]')?.scrollIntoView(NEAREST)
  }, [[...wanted].join()])

  // On a short screen the tray makes way for a move on the map, until the player takes charge of it.
  useLayoutEffect(() => {
    // By the next frame the bar has settled on its height.
    const frame = requestAnimationFrame(() => {
      if (tabsUsed.current || !stage.current || stage.current.clientHeight >= LEAST_MAP) return
      const onMap = idsIn(stage.current)
      const inTray = idsIn(tray.current?.querySelector('.open') ?? null)
      const needed = inTray.some((id) => wanted.has(id) && !onMap.includes(id))
      if (!needed && holdsWanted(stage.current)) setOpen(undefined)
    })
    return () => cancelAnimationFrame(frame)
  }, [[...wanted].join(), open])

  function toggle(title: string): void {
    tabsUsed.current = true
    setOpen(title === open ? undefined : title)
  }

  return (
    <div class="board">
      <div class="board-stage" ref={stage}>
        {map}
        {status && <div class="board-status">{status}</div>}
        {overlay}
      </div>
      <div class="board-tabs" ref={tabs}>
        {shown.map(({ title, icon, badge }) => (
          <button
            key={title}
            type="button"
            aria-expanded={title === open}
            onClick={() => toggle(title)}
          >
            <Icon path={icon} />
            {title}
            {badge ? <b>{badge}</b> : null}
          </button>
        ))}
      </div>
      <div class="board-panels" ref={tray}>
        {shown.map(({ title, icon, content }) => (
          <section key={title} aria-label={title} class={title === open ? 'open' : undefined}>
            <h2>
              <Icon path={icon} /> {title}
            </h2>
            {content}
          </section>
        ))}
      </div>
    </div>
  )
}
