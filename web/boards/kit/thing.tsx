import type { ComponentChildren, CSSProperties, SVGAttributes, VNode } from 'preact'
import { type About, usePlay } from './board.ts'
import { type Glow, glowOf } from './selection.ts'

export interface Tappable {
  /** What choices and events call it. Without an id it only explains itself. */
  id?: string
  /** Another id that it answers to, such as that of a group attacked as one. */
  alias?: string
  /** What the things that share the alias are called together. */
  aliasName?: string
  /** The place that it lies on, which takes the tap when only the place glows. */
  on?: string
  about: About
}

export interface ThingAttributes {
  'data-thing': string | undefined
  'data-glow': Glow | undefined
  'aria-label': string
  'aria-pressed': boolean | undefined
  onClick(event: Event): void
  onContextMenu(event: Event): void
}

/** The attributes that make any element glow, take taps and explain itself. */
export function useThing({ id, alias, aliasName, on, about }: Tappable): ThingAttributes {
  const { selection, abouts, tap, explain } = usePlay()
  const ids = [id, alias].filter((name) => name !== undefined)
  if (alias !== undefined) abouts.set(alias, { ...about, name: aliasName ?? about.name })
  if (id !== undefined) abouts.set(id, about)
  const live =
    ids.find((name) => selection.targets.has(name)) ?? ids.find((name) => glowOf(selection, name))
  const glow = live === undefined ? undefined : glowOf(selection, live)
  const beneath = on !== undefined && selection.targets.has(on) ? on : undefined
  return {
    'data-thing': ids.length > 0 ? ids.map(encodeURIComponent).join(' ') : undefined,
    'data-glow': glow,
    'aria-label': about.name,
    'aria-pressed': glow && glow === 'picked',
    onClick(event) {
      event.stopPropagation()
      const taken = live ?? beneath
      if (taken === undefined) explain(about)
      else tap(taken)
    },
    // A long press or a right click explains even a thing that a tap would act on.
    onContextMenu(event) {
      event.preventDefault()
      event.stopPropagation()
      explain(about)
    },
  }
}

/** Makes a shape on a map a button while it glows. Otherwise the keyboard passes it by. */
export function mapRole(attributes: ThingAttributes): SVGAttributes<SVGGElement> {
  if (!attributes['data-glow']) return { role: 'img' }
  return {
    role: 'button',
    tabindex: 0,
    onKeyDown(event) {
      if (event.key !== 'Enter' && event.key !== ' ') return
      event.preventDefault()
      attributes.onClick(event)
    },
  }
}

export function idsOf(thing: Element): string[] {
  return thing.getAttribute('data-thing')?.split(' ').map(decodeURIComponent) ?? []
}

/** The ids of all the things drawn inside an element. */
export function idsIn(root: Element | null): string[] {
  return [...(root?.querySelectorAll('[data-thing]') ?? [])].flatMap(idsOf)
}

interface ThingProps extends Tappable {
  class?: string
  style?: CSSProperties
  children: ComponentChildren
}

/** Anything tappable in a panel. */
export function Thing({ class: kind = '', style, children, ...thing }: ThingProps): VNode {
  // A screen reader reads what is written on it, which says more than its name.
  const { 'aria-label': name, ...attributes } = useThing(thing)
  return (
    <button type="button" class={`thing ${kind}`} style={style} title={name} {...attributes}>
      {children}
    </button>
  )
}
