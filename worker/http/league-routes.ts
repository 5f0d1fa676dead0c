import { Empty } from '../contract/fields.ts'
import {
  JoinLeague,
  LARGEST_ROSTER,
  League,
  LeagueAct,
  LeagueInvite,
  LeaguePreview,
  MyLeagues,
  NewLeague,
  NextSeason,
  Outlook,
  Ratings,
  RosterQuery,
  RosterReport,
  StartLeague,
} from '../contract/leagues.ts'
import { NewWebhookSchema, WebhookBodySchema, WebhookTestSchema } from '../contract/notices.ts'
import { counted } from '../engine/phrases.ts'
import { actAsOrganiser } from '../leagues/acts.ts'
import { standingsCsv } from '../leagues/export-standings.ts'
import { importRoster } from '../leagues/import-roster.ts'
import { joinLeague, leaveLeague, previewLeagueInvite } from '../leagues/join.ts'
import {
  changeSettings,
  createLeague,
  openNextSeason,
  readAsOrganiser,
  startLeague,
} from '../leagues/organise.ts'
import { ratingsOf } from '../leagues/ratings.ts'
import { outlookFor } from '../leagues/season/outlook.ts'
import { settle } from '../leagues/season/settings.ts'
import { myLeagues, viewLeague } from '../leagues/show.ts'
import { removeWebhook, replaceWebhook, testWebhook } from '../notify/webhooks/manage.ts'
import { readBytes } from './body.ts'
import { callerOf } from './callers.ts'
import { type Call, type Route, route } from './route.ts'
import { type Unfurl, unfurledPage } from './unfurl.ts'

/** The league's id, for one of its organisers. */
async function organised(call: Call<unknown>): Promise<string> {
  return (await readAsOrganiser(call.services, await callerOf(call), call.param('id'))).id
}

async function leagueUnfurl({ services, param }: Call): Promise<Unfurl> {
  const { league } = await previewLeagueInvite(services, null, param('id'), param('code'))
  const field = counted(league.standings.length, 'entrant')
  return {
    title: `Join ${league.name}`,
    description: `A ${league.format} league of ${league.gameName}, with ${field} so far.`,
  }
}

const access = 'token'
const action = { method: 'post', access, answer: League } as const
const reading = { method: 'get', access: 'anyone' } as const
const webhook = { access, path: '/api/leagues/:id/webhook' } as const

export const leagueRoutes: Route[] = [
  route(
    { ...action, path: '/api/leagues', summary: 'Make a league', body: NewLeague, status: 201 },
    async (call) => createLeague(call.services, await callerOf(call), call.body),
  ),
  route(
    {
      method: 'post',
      path: '/api/leagues/preview',
      summary: 'How long such a league would take, and how it would score',
      access: 'anyone',
      body: LeaguePreview,
      answer: Outlook,
    },
    ({ services, body: { entrants, ...plan } }) => outlookFor(settle(plan), entrants, services.now),
  ),
  route(
    { ...reading, path: '/api/leagues/:id', summary: 'Rounds, standings and log', answer: League },
    ({ services, credential, param }) => viewLeague(services, credential, param('id')),
  ),
  route(
    {
      ...action,
      method: 'put',
      path: '/api/leagues/:id',
      summary: 'Replace the settings, before the start',
      body: NewLeague,
    },
    async (call) =>
      changeSettings(call.services, await callerOf(call), call.param('id'), call.body),
  ),
  route(
    {
      ...reading,
      path: '/api/leagues/:id/standings.csv',
      summary: 'The standings, for a spreadsheet',
      produces: 'text/csv',
    },
    async ({ services, param, c }) =>
      c.body(await standingsCsv(services, param('id')), 200, {
        'Content-Type': 'text/csv; charset=utf-8',
        'Content-Disposition': 'attachment; filename="standings.csv"',
      }),
  ),
  route(
    {
      ...reading,
      path: '/api/leagues/:id/invites/:code',
      summary: 'What a link to a league is for',
      answer: LeagueInvite,
    },
    ({ services, credential, param }) =>
      previewLeagueInvite(services, credential, param('id'), param('code')),
  ),
  route(
    {
      ...action,
      path: '/api/leagues/:id/join',
      summary: 'Enter, take over a place or become an organiser, as the code allows',
      body: JoinLeague,
    },
    async (call) =>
      joinLeague(call.services, await callerOf(call), call.param('id'), call.body.invite),
  ),
  route(
    { ...action, path: '/api/leagues/:id/leave', summary: 'Withdraw', body: Empty },
    async (call) => leaveLeague(call.services, await callerOf(call), call.param('id')),
  ),
  route(
    {
      ...action,
      path: '/api/leagues/:id/roster',
      summary: 'Invite the people in a CSV file or a pasted list',
      accepts: 'text/csv',
      query: RosterQuery,
      answer: RosterReport,
    },
    async (call) =>
      importRoster(call.services, await callerOf(call), call.param('id'), {
        file: await readBytes(call.c.req.raw, LARGEST_ROSTER),
        preview: call.query.preview === 'true',
      }),
  ),
  route(
    { ...action, path: '/api/leagues/:id/start', summary: 'Start the season', body: StartLeague },
    async (call) => startLeague(call.services, await callerOf(call), call.param('id'), call.body),
  ),
  route(
    {
      ...action,
      path: '/api/leagues/:id/acts',
      summary: 'Extend, rule, withdraw, merge or issue a link, as an organiser',
      body: LeagueAct,
    },
    async (call) =>
      actAsOrganiser(call.services, await callerOf(call), call.param('id'), call.body),
  ),
  route(
    {
      ...action,
      path: '/api/leagues/:id/next',
      summary: 'Open the next season with the same entrants',
      body: NextSeason,
    },
    async (call) =>
      openNextSeason(call.services, await callerOf(call), call.param('id'), call.body.name),
  ),
  route(
    {
      ...webhook,
      method: 'put',
      summary: "Set the league's webhook",
      body: WebhookBodySchema,
      answer: NewWebhookSchema,
    },
    async (call) => replaceWebhook(call.services, await organised(call), call.body.url),
  ),
  route({ ...webhook, method: 'delete', summary: "Remove the league's webhook" }, async (call) =>
    removeWebhook(call.services, await organised(call)),
  ),
  route(
    {
      ...action,
      path: '/api/leagues/:id/webhook/test',
      summary: "Test the league's webhook",
      answer: WebhookTestSchema,
    },
    async (call) => testWebhook(call.services, await organised(call)),
  ),
  route(
    { ...reading, access, path: '/api/me/leagues', summary: 'My leagues', answer: MyLeagues },
    async (call) => myLeagues(call.services, (await callerOf(call)).id),
  ),
  route(
    { ...reading, path: '/api/ratings/:game', summary: 'The best at a game', answer: Ratings },
    ({ services, param }) => ratingsOf(services, param('game')),
  ),
  route(
    {
      ...reading,
      path: '/join/league/:id/:code',
      summary: "The page for a league's link",
      produces: 'text/html',
    },
    (call) => unfurledPage(call, () => leagueUnfurl(call)),
  ),
]
