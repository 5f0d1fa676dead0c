// Stands in for `worker/secrets.ts` where the test server makes a game or a league.
import { hashOf } from '../../worker/secrets.ts'

export * from '../../worker/secrets.ts'

let made = 0

export function newDiceSecret() {
  return hashOf(`secret ${made++}`)
}
