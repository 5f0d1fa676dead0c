import type { VNode } from 'preact'
import { useEffect, useErrorBoundary } from 'preact/hooks'
import { useLoad } from '../api/use-load.ts'
import { NotFound } from '../pages/not-found.tsx'
import { keyRoute, routes } from '../routes.ts'
import { Toasts } from '../ui/toast.tsx'
import { PendingPage } from './pending-page.tsx'
import { followLink, type Match, matchRoute, useAddress } from './router.ts'

function RoutedPage({ route, params }: Match): VNode {
  const { value: Content, error } = useLoad(route.load, [route])
  const [crash] = useErrorBoundary((thrown) => console.error(thrown))
  if (Content && !crash) return <Content params={params} />
  // Only a reload finds the scripts of a release that was deployed while this page stood open.
  return <PendingPage error={error ?? crash} reload={() => location.reload()} />
}

export function App(): VNode {
  const { pathname, hash } = useAddress()
  useEffect(() => {
    const onClick = (event: MouseEvent): void => followLink(event, routes)
    addEventListener('click', onClick)
    return () => removeEventListener('click', onClick)
  }, [])
  const key = new URLSearchParams(hash.slice(1)).get('key')
  const match = key ? { route: keyRoute, params: { key } } : matchRoute(routes, pathname)
  return (
    <>
      {match ? <RoutedPage key={key ?? pathname} {...match} /> : <NotFound />}
      <Toasts />
    </>
  )
}
