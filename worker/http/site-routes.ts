import { Catalog, Health, Site } from '../contract/catalog.ts'
import { Rules } from '../contract/rules.ts'
import { isLocal, isLoopback } from '../env.ts'
import { checkHealth } from '../jobs/health.ts'
import { mailService } from '../notify/mail/providers.ts'
import { RELEASE } from '../release.ts'
import { catalog, rulesOf } from '../tables/catalog.ts'
import { type Route, route } from './route.ts'

export const siteRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/health',
      summary: 'Whether the database answers, and how far behind the outbox is',
      access: 'anyone',
      answer: Health,
    },
    ({ services }) => checkHealth(services),
  ),
  route(
    {
      method: 'get',
      path: '/api/site',
      summary: 'How this site is set up',
      access: 'anyone',
      answer: Site,
    },
    ({ services: { env, siteUrl } }) => ({
      local: isLocal(env),
      mail: mailService(env) !== 'off',
      url: siteUrl,
      thisComputerOnly: isLoopback(new URL(siteUrl).hostname),
      release: RELEASE,
    }),
  ),
  route(
    {
      method: 'get',
      path: '/api/catalog',
      summary: 'The games and their scenarios',
      access: 'anyone',
      answer: Catalog,
    },
    catalog,
  ),
  route(
    {
      method: 'get',
      path: '/api/rules/:game',
      summary: "A game's rules, cards and pieces",
      access: 'anyone',
      answer: Rules,
    },
    ({ param }) => rulesOf(param('game')),
  ),
]
