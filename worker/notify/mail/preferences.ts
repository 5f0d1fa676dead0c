import { mailPreferences } from '../../../db/schema/notices.ts'
import type { Services } from '../../services.ts'
import type { Statement } from '../../statements.ts'
import { DEFAULT_PREFERENCES, type MailPreferences } from '../audience.ts'

/** What is not named stays as it is. */
export function preferencesWrite(
  { db }: Services,
  playerId: string,
  change: Partial<MailPreferences>,
): Statement {
  return db
    .insert(mailPreferences)
    .values({ playerId, ...DEFAULT_PREFERENCES, ...change })
    .onConflictDoUpdate({ target: mailPreferences.playerId, set: change })
}
