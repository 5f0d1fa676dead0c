import {
  Chat,
  NewReport,
  Notes,
  Reported,
  Reports,
  ReportsQuery,
  Saying,
} from '../contract/talk.ts'
import { Failure } from '../failure.ts'
import { spendQuota } from '../quota.ts'
import { hashOf } from '../secrets.ts'
import { catchUpOnChat, readChat, say } from '../tables/talk/chat.ts'
import { readNotes, saveNotes } from '../tables/talk/notes.ts'
import { closeReport, listReports, reportProblem } from '../tables/talk/reports.ts'
import { seated } from './callers.ts'
import { type Call, type Route, route } from './route.ts'

function checkIsHost({ services: { env }, credential }: Call<undefined, unknown>): void {
  if (env.HOST_KEY && credential?.tokenHash === hashOf(env.HOST_KEY)) return
  throw new Failure('not-signed-in', "This is for the site's host: send HOST_KEY as the token.")
}

const chat = { path: '/api/games/:id/chat', access: 'token', answer: Chat } as const
const notes = { path: '/api/games/:id/notes', access: 'token', answer: Notes } as const

export const talkRoutes: Route[] = [
  route(
    { ...chat, method: 'get', summary: "The table's chat and the caller's team's" },
    async (call) => readChat(call.services, await seated(call)),
  ),
  route(
    { ...chat, method: 'post', summary: 'Say something', body: Saying, status: 201 },
    async (call) => {
      const visitor = await seated(call)
      await spendQuota(call.services, 'chat messages', visitor.playerId)
      return say(call.services, visitor, call.body)
    },
  ),
  route(
    {
      ...chat,
      method: 'post',
      path: '/api/games/:id/chat/read',
      summary: 'Get the chat and mark it read',
    },
    async (call) => catchUpOnChat(call.services, await seated(call)),
  ),
  route({ ...notes, method: 'get', summary: "The caller's private notes" }, async (call) =>
    readNotes(call.services, await seated(call)),
  ),
  route(
    { ...notes, method: 'put', summary: 'Replace the private notes', body: Notes },
    async (call) => saveNotes(call.services, await seated(call), call.body),
  ),
  route(
    {
      method: 'post',
      path: '/api/games/:id/reports',
      summary: 'Report a problem, saving the position for the host',
      access: 'token',
      body: NewReport,
      answer: Reported,
      status: 201,
    },
    async (call) => {
      const visitor = await seated(call, 'whole')
      await spendQuota(call.services, 'problem reports', visitor.playerId)
      return reportProblem(call.services, visitor, call.body)
    },
  ),
  route(
    {
      method: 'get',
      path: '/api/host/reports',
      summary: 'For the host: reported problems, up to 20',
      access: 'token',
      query: ReportsQuery,
      answer: Reports,
    },
    (call) => {
      checkIsHost(call)
      return listReports(call.services, call.query.before)
    },
  ),
  route(
    {
      method: 'delete',
      path: '/api/host/reports/:id',
      summary: 'For the host: close a report',
      access: 'token',
    },
    (call) => {
      checkIsHost(call)
      return closeReport(call.services, Number(call.param('id')) || 0)
    },
  ),
]
