import type { Prompt } from '../../engine/choice.ts'
import { eventsFor } from '../../engine/events.ts'
import { listed } from '../../engine/phrases.ts'
import { present, type Viewer } from '../../engine/state.ts'
import { turnKey } from '../../players/keys.ts'
import type { Services } from '../../services.ts'
import { deadlineFor } from '../../tables/clock/table-clock.ts'
import { readEntries } from '../../tables/history.ts'
import { promptAt } from '../../tables/show.ts'
import { hasEnded, type StoredTable, seatsOf } from '../../tables/stored.ts'
import { unreadChat } from '../../tables/talk/chat.ts'
import type { Recipient } from '../audience.ts'
import { gameTitle, gameUrl, lastMove, namesAt } from '../game-facts.ts'
import { replyAddress } from '../replies/token.ts'
import { CHOICES_HEADING } from '../replies/typed-lines.ts'
import type { Passage } from './letter.ts'
import type { Draft } from './send.ts'

const MOST_ENTRIES = 100
const MOST_LINES = 80
const MOST_CHAT_LINES = 20

export interface Opening {
  /** Said first. */
  lines?: string[]
  heading?: string
  /** The story starts after this version, by default the player's last move. */
  since?: number
  /** With this, the mail carries the unread chat since the player's notice before. */
  withChat?: boolean
}

export function seatUrl(services: Services, gameId: string, recipient: Recipient): string {
  return `${gameUrl(services, gameId)}#key=${turnKey(recipient, gameId)}`
}

async function story(
  services: Services,
  table: StoredTable,
  you: Viewer,
  since: number,
): Promise<string[]> {
  const from = Math.max(since + 1, table.version - MOST_ENTRIES + 1)
  const entries = await readEntries(services, table.id, from, table.version)
  const lines = entries.flatMap(({ events }) => eventsFor(events, you)).map(({ text }) => text)
  const isWhole = from === since + 1 && lines.length <= MOST_LINES
  return isWhole ? lines : ['(The game’s log has what came before.)', ...lines.slice(-MOST_LINES)]
}

async function chat(services: Services, table: StoredTable, playerId: string): Promise<Passage> {
  const starts = seatsOf(table, playerId).flatMap(
    (seat) => table.progress.marks[seat]?.chatFrom ?? [],
  )
  const since = Math.max(0, ...starts.map(({ last, next }) => (hasEnded(table) ? next : last)))
  const said = await unreadChat(services, table, playerId, since)
  const lines = said
    .slice(-MOST_CHAT_LINES)
    .map(({ name, to, text }) => `${name}${to === 'team' ? ' (to your team)' : ''}: ${text}`)
  return { heading: 'New in the chat', lines }
}

function timeLimit(table: StoredTable, you: Viewer): string[] {
  const deadline = deadlineFor(table, you)
  if (deadline === null) return []
  return [`Move by ${new Date(deadline).toUTCString().replace(/:\d\d GMT$/, ' UTC')}.`]
}

function position(table: StoredTable, you: Viewer): Passage {
  const { state } = present(table.position, 'position')
  const goal = table.game.goal(state, you)
  const lines = [`Goal: ${goal.text}`, ...goal.progress, ...table.game.describe(state, you)]
  return { heading: 'The position', lines }
}

function choices(table: StoredTable, prompt: Prompt, takesReplies: boolean): Passage[] {
  const notes = prompt.choices.flatMap(({ odds, confirm }, index) => {
    const said = [odds, confirm].filter(Boolean)
    return said.length > 0 ? [`Choice ${index + 1}: ${said.join(' ')}`] : []
  })
  const howTo = [
    'To move, reply with a number, or with several, one a line.',
    ...(table.charter.league ? [] : ['Reply "auto" to let the bot finish your turn.']),
  ]
  return [
    { lines: [prompt.text] },
    { heading: CHOICES_HEADING, lines: prompt.choices.map(({ label }) => label), numbered: true },
    { heading: 'Before you choose', lines: notes },
    { lines: takesReplies ? howTo : [] },
  ]
}

function standing(table: StoredTable, prompt: Prompt | null): { subject: string; line: string } {
  const { result, round, waiting } = table.progress
  if (result) return { subject: 'Game over', line: `The game is over. ${result.summary}` }
  const when = round > 0 ? `in round ${round}` : 'in the set-up'
  if (prompt) return { subject: 'Your turn', line: `It is your turn, ${when}.` }
  if (waiting.length === 0) return { subject: 'Game over', line: 'The game is over.' }
  return { subject: 'Waiting', line: `The game is waiting for ${listed(namesAt(table, waiting))}.` }
}

/** The game as it stands for one player: what happened, what is asked, and a way in. */
export async function gameMail(
  services: Services,
  table: StoredTable,
  recipient: Recipient,
  opening: Opening = {},
): Promise<Draft> {
  const you = seatsOf(table, recipient.id)
  const moved = lastMove(table, recipient.id)
  const { lines = [], since = moved?.version ?? -1 } = opening
  const heading = opening.heading ?? (moved ? 'Since you last moved' : 'So far')
  const prompt = promptAt(table, you)
  const replyTo = prompt && replyAddress(services, table, recipient, prompt)
  const { subject, line } = standing(table, prompt)
  const label = prompt ? 'Take your turn' : 'See the game'
  return {
    subject: `${subject}: ${gameTitle(table)}`,
    replyTo,
    passages: [
      { lines: [...lines, line, ...timeLimit(table, you)] },
      { label, url: seatUrl(services, table.id, recipient) },
      ...(opening.withChat ? [await chat(services, table, recipient.id)] : []),
      { heading, lines: await story(services, table, you, since) },
      ...(prompt ? [position(table, you), ...choices(table, prompt, replyTo !== null)] : []),
    ],
  }
}
