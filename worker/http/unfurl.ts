import { html } from 'hono/html'
import type { InvitePreview } from '../contract/table.ts'
import { listed } from '../engine/phrases.ts'
import { Failure } from '../failure.ts'
import { previewInvite } from '../tables/join.ts'
import { type Call, type Route, route } from './route.ts'

export interface Unfurl {
  title: string
  description: string
}

/** The page, with the tags that a chat shows for a link. A refusal leaves it for the page to say. */
export async function unfurledPage(
  { c, services }: Call,
  describe: () => Promise<Unfurl>,
): Promise<Response> {
  const page = await services.env.ASSETS.fetch(new URL('/', c.req.url))
  const unfurl = await describe().catch((error: unknown) => {
    if (error instanceof Failure) return null
    throw error
  })
  const headers = new Headers(page.headers)
  headers.delete('ETag')
  headers.set('Cache-Control', 'no-store')
  const response = new Response(page.body, { status: page.status, headers })
  if (!unfurl) return response

  const tags = await html`<meta property="og:site_name" content="Postern">
    <meta property="og:type" content="website">
    <meta property="og:title" content="${unfurl.title}">
    <meta property="og:description" content="${unfurl.description}">
    <meta name="robots" content="noindex">`
  return new HTMLRewriter()
    .on('meta[property^="og:"]', { element: (tag) => void tag.remove() })
    .on('title', { element: (title) => void title.setInnerContent(unfurl.title) })
    .on('head', { element: (head) => void head.append(tags.toString(), { html: true }) })
    .transform(response)
}

function inviteUnfurl(invite: InvitePreview): Unfurl {
  const { host, gameName, scenarioName, summary, seats, status } = invite
  const free = seats.filter(({ kind }) => status === 'open' && kind === 'open')
  const places =
    free.length > 0 ? `Free: ${listed(free.map(({ role }) => role))}.` : 'No seat is free.'
  return {
    title: `${host ?? 'A player'} invites you to ${gameName}`,
    description: `${scenarioName}. ${places} ${summary}`,
  }
}

export const invitePage: Route = route(
  {
    method: 'get',
    path: '/join/:id/:code',
    summary: 'The page for an invite link',
    access: 'anyone',
    produces: 'text/html',
  },
  (call) =>
    unfurledPage(call, async () =>
      inviteUnfurl(await previewInvite(call.services, null, call.param('id'), call.param('code'))),
    ),
)
