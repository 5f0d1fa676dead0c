import { useEffect } from 'preact/hooks'
import type { NoticeSettings } from '../../worker/contract/notices.ts'
import { get } from '../api/client.ts'
import { type Loaded, useLoad } from '../api/use-load.ts'

export interface SettingsProps {
  settings: NoticeSettings
  /** Reads the settings again, after a change. */
  refresh(): Promise<void>
}

const read = (): Promise<NoticeSettings> => get('/api/me/notices')

export function useSettings(): Loaded<NoticeSettings> & Pick<SettingsProps, 'refresh'> {
  const loaded = useLoad(read, [])
  const pending = loaded.value?.pendingAddress
  useEffect(() => {
    if (!pending) return
    // The address is confirmed in another tab or app, from which the player then comes back.
    addEventListener('focus', loaded.reload)
    return () => removeEventListener('focus', loaded.reload)
  }, [pending])
  return { ...loaded, refresh: () => read().then(loaded.set) }
}
