import { GameExport, Log, LogQuery, Positions, PositionsQuery } from '../contract/history.ts'
import { exportGame, readLog, readPositions } from '../tables/past.ts'
import { type Visit, visit } from '../tables/visit.ts'
import { type Call, type Route, route } from './route.ts'

function visitor({ services, credential, param }: Call<undefined, unknown>): Promise<Visit> {
  return visit(services, credential, param('id'), 'head')
}

const reading = { method: 'get', access: 'anyone' } as const

export const historyRoutes: Route[] = [
  route(
    {
      ...reading,
      path: '/api/games/:id/log',
      summary: 'The entries after a version, up to 200',
      query: LogQuery,
      answer: Log,
    },
    async (call) => readLog(call.services, await visitor(call), call.query.after),
  ),
  route(
    {
      ...reading,
      path: '/api/games/:id/positions',
      summary: 'A run of past positions, up to 40',
      query: PositionsQuery,
      answer: Positions,
    },
    async (call) => readPositions(call.services, await visitor(call), call.query),
  ),
  route(
    {
      ...reading,
      path: '/api/games/:id/export',
      summary: 'The whole history, with every draw once the secret is out',
      answer: GameExport,
    },
    async (call) => exportGame(call.services, await visitor(call)),
  ),
]
