import * as v from 'valibot'
import { gameRoutes } from './game-routes.ts'
import { historyRoutes } from './history-routes.ts'
import { leagueRoutes } from './league-routes.ts'
import { mailRoutes } from './mail-routes.ts'
import { noticeRoutes } from './notice-routes.ts'
import { openApiDocument } from './openapi.ts'
import { ownDataRoutes } from './own-data-routes.ts'
import { playerRoutes } from './player-routes.ts'
import { type Route, route } from './route.ts'
import { seatRoutes } from './seat-routes.ts'
import { siteRoutes } from './site-routes.ts'
import { talkRoutes } from './talk-routes.ts'
import { invitePage } from './unfurl.ts'

export const routes: Route[] = [
  ...siteRoutes,
  ...playerRoutes,
  ...gameRoutes,
  ...seatRoutes,
  ...talkRoutes,
  ...ownDataRoutes,
  ...historyRoutes,
  ...noticeRoutes,
  ...mailRoutes,
  ...leagueRoutes,
  invitePage,
  route(
    {
      method: 'get',
      path: '/api/openapi.json',
      summary: 'This description',
      access: 'anyone',
      answer: v.unknown(),
    },
    (): object => openApiDocument(routes),
  ),
]
