import { Failure } from '../../failure.ts'
import { isSameSecret, signature } from '../../secrets.ts'
import type { Services } from '../../services.ts'
import { writeAll } from '../../statements.ts'
import { type Recipient, readRecipient } from '../audience.ts'
import { preferencesWrite } from './preferences.ts'

/** It can do nothing but stop mail, so unlike a key it may travel in a path. */
export function unsubscribeToken({ id, signingKey }: Recipient): string {
  return `${id}-${signature(signingKey, 'unsubscribe')}`
}

export async function unsubscribe(services: Services, token: string): Promise<void> {
  const [playerId = ''] = token.split('-')
  const recipient = await readRecipient(services, playerId)
  if (!recipient || !isSameSecret(token, unsubscribeToken(recipient))) {
    throw new Failure('not-found', 'This link no longer works. Turn mail off in your settings.')
  }
  await writeAll(services, [preferencesWrite(services, playerId, { mail: 'off' })])
}
