import { and, between, eq, isNotNull } from 'drizzle-orm'
import { jobs } from '../../../db/schema/jobs.ts'
import { keys, players } from '../../../db/schema/players.ts'
import { Failure } from '../../failure.ts'
import { type KeyMailJob, keyMailPrefix } from '../../jobs/job.ts'
import { commitJobs } from '../../jobs/outbox.ts'
import { inboxOf, spendQuota } from '../../quota.ts'
import { newId } from '../../secrets.ts'
import type { Services } from '../../services.ts'
import { type Statement, writeAll } from '../../statements.ts'
import { preferencesWrite } from './preferences.ts'
import { mailService } from './providers.ts'

type Wording = Pick<KeyMailJob, 'subject' | 'lines' | 'label'>

// Neither names the player: a name is free text, and the address may be a stranger's.
const CONFIRMING: Wording = {
  subject: 'Confirm your address for Postern',
  lines: [
    'Open this link to get your turn notices here. If this address already belongs to a player, it signs you in as that player.',
    'It works once, within a day.',
  ],
  label: 'Confirm this address',
}
const SIGNING_IN: Wording = {
  subject: 'Sign in to Postern',
  lines: ['Open this link on the device that you want to play on.', 'It works once, within a day.'],
  label: 'Sign in',
}

function checkMailIsOn({ env }: Services): void {
  if (mailService(env) !== 'off') return
  throw new Failure('mail-off', 'This site sends no mail. Use a webhook and your private link.')
}

function keyMail(playerId: string, address: string, wording: Wording): KeyMailJob {
  return { kind: 'key-mail', id: newId(), playerId, address, ...wording }
}

/** A link that went to a mistyped address would let its reader in, so each change ends them all. */
function withdrawLinks({ db }: Services, playerId: string): Statement[] {
  const prefix = keyMailPrefix(playerId)
  return [
    db.delete(keys).where(and(eq(keys.playerId, playerId), isNotNull(keys.address))),
    db.delete(jobs).where(between(jobs.id, prefix, `${prefix}~`)),
  ]
}

/** It does the same whether or not the address is taken. */
export async function offerAddress(
  services: Services,
  playerId: string,
  address: string,
): Promise<void> {
  checkMailIsOn(services)
  await spendQuota(services, 'address changes', playerId)
  await spendQuota(services, 'links to one address', inboxOf(address))
  await spendQuota(services, 'mails from this site to new addresses', 'site')
  await commitJobs(
    services,
    [keyMail(playerId, address, CONFIRMING)],
    [
      ...withdrawLinks(services, playerId),
      preferencesWrite(services, playerId, { pendingAddress: address }),
    ],
  )
}

export function removeAddress(services: Services, playerId: string): Promise<void> {
  return writeAll(services, [
    ...withdrawLinks(services, playerId),
    preferencesWrite(services, playerId, { pendingAddress: null }),
    services.db.update(players).set({ email: null }).where(eq(players.id, playerId)),
  ])
}

/** An address that is nobody's gets no mail, and its sender gets the same answer. */
export async function mailSignInLink(services: Services, address: string): Promise<void> {
  checkMailIsOn(services)
  await spendQuota(services, 'links to one address', inboxOf(address))
  const [owner] = await services.db
    .select({ id: players.id })
    .from(players)
    .where(eq(players.email, address))
  if (owner) await commitJobs(services, [keyMail(owner.id, address, SIGNING_IN)])
}
