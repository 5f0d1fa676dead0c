import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { GameExport } from '../../worker/contract/history.ts'
import type { OwnData } from '../../worker/contract/own-data.ts'
import { get, send } from '../api/client.ts'
import { reloadMe } from '../api/me.ts'
import { useAction } from '../api/use-action.ts'
import { navigate } from '../shell/router.ts'
import { Button } from '../ui/button.tsx'
import { Confirm } from '../ui/confirm.tsx'
import { Problem } from '../ui/notice.tsx'

/** The games come one request at a time, since no single request could read them all. */
async function downloadEverything(): Promise<void> {
  const own = await get<OwnData>('/api/me/export')
  const games: GameExport[] = []
  for (const id of new Set(own.seats.map(({ gameId }) => gameId))) {
    games.push(await get<GameExport>(`/api/games/${id}/export`))
  }
  const file = new Blob([JSON.stringify({ ...own, games })], { type: 'application/json' })
  const link = document.createElement('a')
  link.href = URL.createObjectURL(file)
  link.download = 'postern-data.json'
  link.click()
}

async function deleteAccount(): Promise<void> {
  await send('DELETE', '/api/me')
  await reloadMe()
  navigate('/')
}

export function OwnDataActions(): VNode {
  const { busy, error, run } = useAction()
  const [asking, setAsking] = useState(false)
  return (
    <>
      <div class="row">
        <Button busy={busy} onClick={() => run(downloadEverything)}>
          Download all my data
        </Button>
        <Button kind="danger" onClick={() => setAsking(true)}>
          Delete my account
        </Button>
      </div>
      <Problem error={error} />
      {asking && (
        <Confirm
          title="Delete your account?"
          action="Delete for good"
          onConfirm={deleteAccount}
          onClose={() => setAsking(false)}
        >
          <p>Your name, address, chat and notes are erased. This cannot be undone.</p>
          <p>
            The bot takes your seats, so that the others can finish their games. You withdraw from
            your leagues. Past results stay, as “Former player”.
          </p>
        </Confirm>
      )}
    </>
  )
}
