import type { VNode } from 'preact'
import { useLoad } from '../../api/use-load.ts'
import { IconButton } from '../../ui/button.tsx'
import { Glyph } from '../../ui/icon.tsx'
import { useScreen } from '../screen.ts'
import { chatSheet, hasCompany } from './sheets.ts'

export function ChatButton(): VNode | null {
  const { table, open } = useScreen()
  const { unread } = table
  if (!hasCompany(table) && unread === 0) return null
  return (
    <IconButton label={unread > 0 ? `Chat, ${unread} new` : 'Chat'} onClick={() => open(chatSheet)}>
      <Glyph name="chat" />
      {unread > 0 && <span class="tag filled">{unread}</span>}
    </IconButton>
  )
}

/** Only a game with a clock or a proposal fetches their code. */
export function TableAffairs(): VNode | null {
  const { clock, proposal } = useScreen().table
  const needed = clock !== null || proposal !== null
  const { value: code } = useLoad(async () => (needed ? import('./affairs.tsx') : null), [needed])
  return code ? <code.Affairs /> : null
}
