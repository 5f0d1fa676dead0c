import type { ComponentType } from 'preact'
import { useEffect, useState } from 'preact/hooks'

export interface PageProps {
  /** The parts of the path that the route names, such as `id` for `/games/:id`. */
  params: Record<string, string>
}

export interface Route {
  path: string
  load(): Promise<ComponentType<PageProps>>
}

export interface Match {
  route: Route
  params: Record<string, string>
}

function paramsOf(pattern: string, path: string): Record<string, string> | null {
  const wanted = pattern.split('/').filter(Boolean)
  const given = path.split('/').filter(Boolean)
  if (wanted.length !== given.length) return null
  const params: Record<string, string> = {}
  for (const [index, part] of wanted.entries()) {
    const value = given[index] ?? ''
    if (part.startsWith(':')) params[part.slice(1)] = value
    else if (part !== value) return null
  }
  return params
}

export function matchRoute(routes: readonly Route[], path: string): Match | null {
  for (const route of routes) {
    const params = paramsOf(route.path, path)
    if (params) return { route, params }
  }
  return null
}

export function navigate(url: string, { replace = false } = {}): void {
  if (replace) history.replaceState(null, '', url)
  else history.pushState(null, '', url)
  dispatchEvent(new PopStateEvent('popstate'))
  if (!replace) scrollTo(0, 0)
}

/** Lets a plain `<a href>` to one of the routes change the page without a reload. */
export function followLink(event: MouseEvent, routes: readonly Route[]): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey
  if (!link || modified || event.defaultPrevented || link.target || link.download) return
  if (link.origin !== location.origin || !matchRoute(routes, link.pathname)) return
  if (link.pathname === location.pathname && link.hash) return
  event.preventDefault()
  navigate(link.href)
}

export function useAddress(): URL {
  const [address, setAddress] = useState(() => new URL(location.href))
  useEffect(() => {
    const update = (): void => setAddress(new URL(location.href))
    addEventListener('popstate', update)
    return () => removeEventListener('popstate', update)
  }, [])
  return address
}
