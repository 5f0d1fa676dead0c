import { Holiday, Motion, Verdict } from '../contract/clock.ts'
import { HandOver, SeatPreview, TakeSeat } from '../contract/seats.ts'
import { NewSequel, Table } from '../contract/table.ts'
import { spendQuota } from '../quota.ts'
import { dropProposal, endPause, propose } from '../tables/agreements.ts'
import { type Arrangement, arrange } from '../tables/arrange.ts'
import { takeHoliday } from '../tables/clock/holiday.ts'
import { passVerdict } from '../tables/clock/verdict.ts'
import { handOver } from '../tables/seats/hand-over.ts'
import { rematch } from '../tables/seats/rematch.ts'
import { previewSeat, takeSeat } from '../tables/seats/substitute.ts'
import { seatedVisit } from '../tables/visit.ts'
import { type Call, type Route, route } from './route.ts'

function arranged(call: Call<unknown>, arrangement: Arrangement): Promise<Table> {
  return arrange(call.services, call.credential, call.param('id'), arrangement)
}

/** An offer writes to the other players, so nobody may make them without end. */
async function countOffer({ services, credential, param }: Call<unknown>): Promise<void> {
  const { playerId } = await seatedVisit(services, credential, param('id'), 'head')
  await spendQuota(services, 'proposals', playerId)
}

const action = { method: 'post', access: 'token', answer: Table } as const
const removal = { ...action, method: 'delete' } as const

export const seatRoutes: Route[] = [
  route(
    {
      ...action,
      path: '/api/games/:id/holiday',
      summary: "Stop the caller's clock for some days",
      body: Holiday,
    },
    (call) => arranged(call, takeHoliday(call.body)),
  ),
  route(
    {
      ...action,
      path: '/api/games/:id/timeout',
      summary: 'Deal with a seat that is out of time',
      body: Verdict,
    },
    (call) => arranged(call, passVerdict(call.body)),
  ),
  route(
    {
      ...action,
      path: '/api/games/:id/proposal',
      summary: 'Propose, or agree, to pause or void',
      body: Motion,
    },
    async (call) => {
      await countOffer(call)
      return arranged(call, propose(call.body))
    },
  ),
  route(
    { ...removal, path: '/api/games/:id/proposal', summary: 'Decline or withdraw a proposal' },
    (call) => arranged(call, dropProposal),
  ),
  route({ ...removal, path: '/api/games/:id/pause', summary: 'End a pause early' }, (call) =>
    arranged(call, endPause),
  ),
  route(
    {
      ...action,
      path: '/api/games/:id/hand-over',
      summary: 'Give a seat to the bot or a substitute',
      body: HandOver,
    },
    (call) => arranged(call, handOver(call.body)),
  ),
  route(
    {
      method: 'post',
      path: '/api/games/:id/substitute/preview',
      summary: "What a substitute's link is for",
      access: 'anyone',
      body: TakeSeat,
      answer: SeatPreview,
    },
    ({ services, param, body }) => previewSeat(services, param('id'), body),
  ),
  route(
    { ...action, path: '/api/games/:id/substitute', summary: 'Take over a seat', body: TakeSeat },
    ({ services, credential, param, body }) => takeSeat(services, credential, param('id'), body),
  ),
  route(
    {
      ...action,
      path: '/api/games/:id/rematch',
      summary: 'Offer or accept a rematch with sides swapped',
      body: NewSequel,
    },
    async (call) => {
      await countOffer(call)
      return rematch(call.services, call.credential, call.param('id'), call.body)
    },
  ),
]
