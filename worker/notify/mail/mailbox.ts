import { desc, sql } from 'drizzle-orm'
import { mailbox } from '../../../db/schema/notices.ts'
import type { LocalMail, Mailbox } from '../../contract/notices.ts'
import type { Services } from '../../services.ts'

const MOST_SHOWN = 2000

export async function putInMailbox(
  { db }: Services,
  deliveryId: string,
  message: LocalMail,
): Promise<void> {
  await db.insert(mailbox).values({ deliveryId, message }).onConflictDoNothing()
}

/** The latest mail, oldest first. */
export async function readMailbox({ db }: Services, to?: string): Promise<Mailbox> {
  const rows = await db
    .select({ message: mailbox.message })
    .from(mailbox)
    .where(to ? sql`${mailbox.message} ->> 'to' = ${to.toLowerCase()}` : undefined)
    .orderBy(desc(mailbox.position))
    .limit(MOST_SHOWN)
  return { messages: rows.map(({ message }) => message).reverse() }
}
