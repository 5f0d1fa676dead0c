import { Empty } from '../contract/fields.ts'
import { OrdersChange, StandingOrders } from '../contract/orders.ts'
import {
  BotRun,
  Hint,
  InvitePreview,
  Join,
  Move,
  NewGame,
  NewSequel,
  Table,
  Undo,
} from '../contract/table.ts'
import { askBot } from '../tables/bot.ts'
import { createGame } from '../tables/create.ts'
import { giveHint } from '../tables/hint.ts'
import { joinGame, previewInvite } from '../tables/join.ts'
import { makeMove, undoMove } from '../tables/move.ts'
import { changeOrders, showOrders } from '../tables/orders.ts'
import { resignGame } from '../tables/resign.ts'
import { startSequel } from '../tables/sequel.ts'
import { etagOf, showTable } from '../tables/show.ts'
import { seatedVisit, visit } from '../tables/visit.ts'
import { type Call, type Route, route } from './route.ts'

async function getTable({ services, credential, param, c }: Call): Promise<Table | Response> {
  c.header('Cache-Control', 'private, no-cache')
  const known = c.req.header('if-none-match')
  if (known) {
    const { table, playerId } = await visit(services, credential, param('id'), 'head')
    const etag = etagOf(table, playerId)
    // A proxy that compresses marks the tag as weak, and a cache may send several.
    if (known.includes(etag)) return c.body(null, 304, { ETag: etag })
  }
  const visitor = await visit(services, credential, param('id'))
  c.header('ETag', etagOf(visitor.table, visitor.playerId))
  return showTable(services, visitor)
}

const action = { method: 'post', access: 'token', answer: Table } as const

export const gameRoutes: Route[] = [
  route(
    { ...action, path: '/api/games', summary: 'Make a game', body: NewGame, status: 201 },
    ({ services, credential, body }) => createGame(services, credential, body),
  ),
  route(
    {
      method: 'get',
      path: '/api/games/:id',
      summary: 'The game as the caller sees it, or 304 for a matching If-None-Match',
      access: 'anyone',
      answer: Table,
    },
    getTable,
  ),
  route(
    {
      method: 'get',
      path: '/api/games/:id/invites/:code',
      summary: 'What an invite is for',
      access: 'anyone',
      answer: InvitePreview,
    },
    ({ services, credential, param }) =>
      previewInvite(services, credential, param('id'), param('code')),
  ),
  route(
    { ...action, path: '/api/games/:id/join', summary: 'Take a seat', body: Join },
    ({ services, credential, param, body }) => joinGame(services, credential, param('id'), body),
  ),
  route(
    { ...action, path: '/api/games/:id/moves', summary: 'Make a listed choice', body: Move },
    ({ services, credential, param, body }) => makeMove(services, credential, param('id'), body),
  ),
  route(
    { ...action, path: '/api/games/:id/undo', summary: 'Take the last move back', body: Undo },
    ({ services, credential, param, body }) => undoMove(services, credential, param('id'), body),
  ),
  route(
    {
      ...action,
      path: '/api/games/:id/resign',
      summary: 'Resign, or leave a game that has not started',
      body: Empty,
    },
    ({ services, credential, param }) => resignGame(services, credential, param('id')),
  ),
  route(
    {
      ...action,
      path: '/api/games/:id/bot',
      summary: "Play the bot's next run of moves now",
      body: BotRun,
    },
    ({ services, credential, param, body }) => askBot(services, credential, param('id'), body),
  ),
  route(
    {
      method: 'get',
      path: '/api/games/:id/hint',
      summary: "The move that the bot would make in the caller's place",
      access: 'token',
      answer: Hint,
    },
    ({ services, credential, param }) => giveHint(services, credential, param('id')),
  ),
  route(
    {
      ...action,
      path: '/api/games/:id/sequel',
      summary: 'Start the game that follows, with the same players',
      body: NewSequel,
    },
    ({ services, credential, param, body }) => startSequel(services, credential, param('id'), body),
  ),
  route(
    {
      method: 'get',
      path: '/api/games/:id/orders',
      summary: "The caller's standing orders",
      access: 'token',
      answer: StandingOrders,
    },
    async ({ services, credential, param }) =>
      showOrders(await seatedVisit(services, credential, param('id'))),
  ),
  route(
    {
      method: 'put',
      path: '/api/games/:id/orders',
      summary: 'Set a pace, policies or armed cards',
      access: 'token',
      body: OrdersChange,
      answer: StandingOrders,
    },
    async ({ services, credential, param, body }) =>
      changeOrders(services, await seatedVisit(services, credential, param('id')), body),
  ),
]
