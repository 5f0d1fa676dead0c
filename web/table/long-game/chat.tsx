import './long-game.css'
import type { VNode } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Chat, ChatLine, Saying } from '../../../worker/contract/talk.ts'
import { send } from '../../api/client.ts'
import { useLoad } from '../../api/use-load.ts'
import { usePolling } from '../../api/use-polling.ts'
import { Segments } from '../../ui/fields.tsx'
import { OneFieldForm } from '../../ui/one-field-form.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { WhenLoaded } from '../../ui/states.tsx'
import { relativeTime } from '../../ui/wording.ts'
import { type SheetProps, useScreen } from '../screen.ts'

const AUDIENCES = [
  { value: 'table', label: 'Everyone' },
  { value: 'team', label: 'My team' },
] as const

function Lines({ lines }: { lines: ChatLine[] }): VNode {
  const { seats, you } = useScreen().table
  const log = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines.at(-1)?.at])
  const isOwn = (playerId: string): boolean =>
    you.some((seat) => seats[seat]?.playerId === playerId)
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: A keyboard must be able to scroll it.
    <div class="chat-lines" role="log" aria-label="Messages" tabIndex={0} ref={log}>
      {lines.length === 0 && <p class="muted">Nobody has said anything yet.</p>}
      {lines.map(({ playerId, name, to, at, text }, index) => (
        <p key={index} class={isOwn(playerId) ? 'chat-line own' : 'chat-line'}>
          <small>
            <b>{name}</b>
            {to === 'team' && ' to the team'} · {relativeTime(at)}
          </small>
          {text}
        </p>
      ))}
    </div>
  )
}

export function ChatSheet({ onClose }: SheetProps): VNode {
  const { table, refresh } = useScreen()
  const { id, seats, you, unread } = table
  const [to, setTo] = useState<Saying['to']>('table')
  const chat = useLoad(async () => {
    const read = await send<Chat>('POST', `/api/games/${id}/chat/read`, {}, { repeatable: true })
    void refresh()
    return read
  }, [id])
  useEffect(() => {
    if (unread > 0 && chat.value) chat.reload()
  }, [unread])

  async function listen(): Promise<boolean> {
    // A line that comes just as the last is read leaves the count, and so the table, as it was.
    if (unread > 0) chat.reload()
    return Boolean(await refresh())
  }
  usePolling(listen, { slowest: 5000 })

  const team = seats[you[0] ?? 0]?.team
  const others = seats.filter(({ kind }, seat) => kind === 'player' && !you.includes(seat))
  const hasTeamChat =
    others.some((seat) => seat.team === team) && others.some((seat) => seat.team !== team)
  return (
    <Sheet title="Chat" onClose={onClose}>
      <WhenLoaded loaded={chat}>{({ lines }) => <Lines lines={lines} />}</WhenLoaded>
      {(hasTeamChat || to === 'team') && (
        <Segments label="Say it to" value={to} options={AUDIENCES} onChange={setTo} />
      )}
      <OneFieldForm
        label="Message"
        maxLength={1000}
        autocomplete="off"
        action="Send"
        onSubmit={(text) =>
          send<Chat>('POST', `/api/games/${id}/chat`, { text, to }).then(chat.reload)
        }
      />
      <small>Spectators see none of this. Unread messages go out with the next turn’s mail.</small>
    </Sheet>
  )
}
