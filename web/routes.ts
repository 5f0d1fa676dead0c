import type { Route } from './shell/router.ts'

/** Every page. Each is fetched when first visited; the first path that fits wins. */
export const routes: Route[] = []
