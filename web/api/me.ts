import { useEffect, useState } from 'preact/hooks'
import type { Me } from '../../worker/contract/players.ts'
import { get, hasCode, send } from './client.ts'

/** The name of someone who went straight into a game against a bot. */
export const GUEST = 'Guest'

let known: Me | null | undefined
let asking: Promise<Me | null> | undefined
const watchers = new Set<(me: Me | null) => void>()

async function askWhoAmI(): Promise<Me | null> {
  const me = await get<Me>('/api/me').catch((error: unknown) => {
    if (hasCode(error, 'not-signed-in')) return null
    throw error
  })
  known = me
  for (const watcher of watchers) watcher(me)
  return me
}

/** Reads who this browser is signed in as, and tells every `useMe`. Null is nobody. */
export function loadMe(): Promise<Me | null> {
  asking ??= askWhoAmI().finally(() => {
    asking = undefined
  })
  return asking
}

/** The same after a change, which a read that was already under way may have missed. */
export async function reloadMe(): Promise<Me | null> {
  await asking?.catch(() => null)
  return loadMe()
}

/** The latest answer, or undefined until there is one. */
export function useMe(): Me | null | undefined {
  const [me, setMe] = useState(known)
  useEffect(() => {
    watchers.add(setMe)
    setMe(known)
    // A page that depends on the answer asks too, and shows the failure.
    if (known === undefined) loadMe().catch(() => null)
    return () => void watchers.delete(setMe)
  }, [])
  return me
}

export function isNameless(me: Me | null | undefined): boolean {
  return !me || me.player.name === GUEST
}

/** Makes a player if this browser has none, and gives a guest the name that they typed. */
export async function ensurePlayer(typedName: string): Promise<void> {
  const name = typedName.trim() || GUEST
  const me = await loadMe()
  if (!me) await send('POST', '/api/players', { name })
  else if (isNameless(me) && name !== GUEST) await send('PATCH', '/api/me', { name })
  else return
  await reloadMe()
}
