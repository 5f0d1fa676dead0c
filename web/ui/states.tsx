import type { ComponentChildren, VNode } from 'preact'
import type { Loaded } from '../api/use-load.ts'
import { Button } from './button.tsx'
import { Glyph, Icon } from './icon.tsx'
import { explain } from './notice.tsx'

export function Loading(): VNode {
  return (
    <div class="state loading" role="status">
      <span class="flame" />
      Loading…
    </div>
  )
}

export function Empty({ icon, children }: { icon: string; children: ComponentChildren }): VNode {
  return (
    <div class="state">
      <Icon path={icon} />
      {children}
    </div>
  )
}

export function Failure({ error, retry }: { error: unknown; retry(): void }): VNode {
  return (
    <div class="state" role="alert">
      <Glyph name="warning" />
      <p>{explain(error)}</p>
      <Button onClick={retry}>Try again</Button>
    </div>
  )
}

interface WhenLoadedProps<T> {
  loaded: Loaded<T>
  children(value: T): ComponentChildren
}

/** Shows the result of `useLoad`, or that it is on its way, or why it failed. */
export function WhenLoaded<T>({ loaded, children }: WhenLoadedProps<T>): VNode {
  if (loaded.value !== undefined) return <>{children(loaded.value)}</>
  return loaded.error ? <Failure error={loaded.error} retry={loaded.reload} /> : <Loading />
}
