import type { VNode } from 'preact'
import { useEffect, useErrorBoundary } from 'preact/hooks'
import { useLoad } from '../api/use-load.ts'
import { NotFound } from '../pages/not-found.tsx'
import { routes } from '../routes.ts'
import { Failure, Loading } from '../ui/states.tsx'
import { Toasts } from '../ui/toast.tsx'
import { Page } from './page.tsx'
import { followLink, type Match, matchRoute, useAddress } from './router.ts'

function RoutedPage({ route, params }: Match): VNode {
  const { value: Content, error } = useLoad(route.load, [route])
  const [crash] = useErrorBoundary((thrown) => console.error(thrown))
  if (error || crash) {
    return (
      <Page title="Something went wrong">
        <Failure error={error ?? crash} retry={() => location.reload()} />
      </Page>
    )
  }
  return Content ? <Content params={params} /> : <Loading />
}

export function App(): VNode {
  const { pathname } = useAddress()
  useEffect(() => {
    const onClick = (event: MouseEvent): void => followLink(event, routes)
    addEventListener('click', onClick)
    return () => removeEventListener('click', onClick)
  }, [])
  const match = matchRoute(routes, pathname)
  return (
    <>
      {match ? <RoutedPage key={pathname} {...match} /> : <NotFound />}
      <Toasts />
    </>
  )
}
