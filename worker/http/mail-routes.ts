import * as v from 'valibot'
import {
  AddressBodySchema,
  IncomingMailSchema,
  MailboxSchema,
  MailReceiptSchema,
} from '../contract/notices.ts'
import { isLocal } from '../env.ts'
import { Failure } from '../failure.ts'
import { tryNewJobs } from '../jobs/runner.ts'
import { mailSignInLink, offerAddress, removeAddress } from '../notify/mail/address.ts'
import { readMailbox } from '../notify/mail/mailbox.ts'
import { unsubscribe } from '../notify/mail/unsubscribe.ts'
import { LARGEST_MAIL, receiveMail } from '../notify/replies/receive.ts'
import type { Services } from '../services.ts'
import { playerIdOf } from './callers.ts'
import { type Route, route } from './route.ts'

function checkIsLocal({ env }: Services): void {
  if (!isLocal(env)) throw new Failure('not-found', 'The mailbox exists in local mode only.')
}

const mailing = { limit: 'requests for mail', body: AddressBodySchema, status: 202 } as const
const unsubscribing = { access: 'anyone', path: '/api/unsubscribe/:token' } as const
const local = { access: 'anyone', path: '/api/local/mail' } as const

export const mailRoutes: Route[] = [
  route(
    {
      ...mailing,
      method: 'put',
      path: '/api/me/email',
      summary: 'Mail a link that confirms an address',
      access: 'token',
    },
    async (call) => {
      await offerAddress(call.services, await playerIdOf(call), call.body.address)
      // The player goes straight to their inbox, so the answer waits for the first attempt.
      await tryNewJobs(call.services)
    },
  ),
  route(
    { method: 'delete', path: '/api/me/email', summary: 'Remove the address', access: 'token' },
    async (call) => removeAddress(call.services, await playerIdOf(call)),
  ),
  route(
    {
      ...mailing,
      method: 'post',
      path: '/api/sign-in/mail',
      summary: 'Mail a sign-in link, if the address is a player’s',
      access: 'anyone',
    },
    ({ services, body }) => mailSignInLink(services, body.address),
  ),
  route(
    { ...unsubscribing, method: 'post', summary: 'Stop turn mail, in one click', status: 200 },
    ({ services, param }) => unsubscribe(services, param('token')),
  ),
  route(
    {
      ...unsubscribing,
      method: 'get',
      summary: 'Lead to the page that asks before it unsubscribes',
      produces: 'text/html',
    },
    ({ c, param }) => c.redirect(`/unsubscribe/${encodeURIComponent(param('token'))}`),
  ),
  route(
    {
      ...local,
      method: 'get',
      summary: 'In local mode, the mail that has been sent',
      query: v.object({ to: v.optional(v.string()) }),
      answer: MailboxSchema,
    },
    ({ services, query }) => {
      checkIsLocal(services)
      return readMailbox(services, query.to)
    },
  ),
  route(
    {
      ...local,
      method: 'post',
      summary: 'In local mode, deliver a raw message as a reply',
      body: IncomingMailSchema,
      bodyLimit: 2 * LARGEST_MAIL,
      answer: MailReceiptSchema,
    },
    async ({ services, body: { from, to, raw } }) => {
      checkIsLocal(services)
      const size = new Blob([raw]).size
      const receipt = await receiveMail(services, { from, to, size, read: async () => raw })
      await tryNewJobs(services)
      return receipt
    },
  ),
]
