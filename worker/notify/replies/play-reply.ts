import type { Prompt } from '../../engine/choice.ts'
import type { Viewer } from '../../engine/state.ts'
import type { AnswerJob } from '../../jobs/job.ts'
import { commitJobs } from '../../jobs/outbox.ts'
import { hashOf } from '../../secrets.ts'
import type { Services } from '../../services.ts'
import { Change } from '../../tables/change.ts'
import { promptAt } from '../../tables/show.ts'
import { type StoredTable, seatsOf } from '../../tables/stored.ts'
import { lastMove } from '../game-facts.ts'
import { shortened } from '../mail/letter.ts'
import { commitAuto, commitWith } from './auto.ts'
import { meaningOf } from './meaning.ts'
import type { Reply } from './read-mail.ts'
import { printOf, type ReplyToken } from './token.ts'
import type { TypedLine } from './typed-lines.ts'

const MOST_LINES = 20
const STALE = 'The game has moved on since the mail that you answered, so nothing more was played.'
const EMPTY = 'Your reply held no choice. Write its number on a line of its own, above the quote.'
const REFUSALS = {
  'not-your-turn': 'your turn was over by then',
  'illegal-choice': 'it is not one of your choices',
}

/** Null once the line is played. */
function playLine(
  change: Change,
  you: Viewer,
  printed: Prompt,
  text: string,
): { problem: string } | { auto: true } | null {
  const meaning = meaningOf(text, printed.choices)
  if ('auto' in meaning && change.table.charter.league) {
    return { problem: 'in a league, players make their own moves' }
  }
  if (!('choice' in meaning)) return meaning
  const played = change.move('move', you, meaning.choice)
  return 'refused' in played ? { problem: REFUSALS[played.refused] } : null
}

function playLines(
  change: Change,
  you: Viewer,
  printed: Prompt,
  lines: TypedLine[],
): { notes: string[]; auto: boolean } {
  if (lines.length === 0) return { notes: [EMPTY], auto: false }
  for (const [index, { text, aside }] of lines.entries()) {
    const stop =
      index < MOST_LINES
        ? playLine(change, you, printed, text)
        : { problem: `a reply can hold ${MOST_LINES} choices` }
    if (!stop) continue
    if ('auto' in stop) return { notes: [], auto: true }
    const isSignature = aside && index === lines.length - 1
    const note = `Line ${index + 1}, "${shortened(text, 60)}", was not played: ${stop.problem}.`
    return { notes: isSignature ? [] : [note], auto: false }
  }
  return { notes: [], auto: false }
}

/** All of a reply's moves and its answer go in one batch, so a second copy finds itself stale. */
export async function playReply(
  services: Services,
  table: StoredTable,
  playerId: string,
  token: ReplyToken,
  { lines, messageId }: Reply,
): Promise<void> {
  const { id: gameId, version, progress } = table
  const { round } = progress
  const you = seatsOf(table, playerId)
  const answer: AnswerJob = {
    kind: 'answer',
    id: hashOf(JSON.stringify([token.signed, version, messageId, lines])).slice(0, 32),
    gameId,
    playerId,
    since: version,
    notes: [],
    inReplyTo: messageId,
  }
  const prompt = promptAt(table, you)
  if (!prompt || token.version !== version || token.print !== printOf(prompt)) {
    const since = lastMove(table, playerId)?.version ?? token.version
    return commitJobs(services, [{ ...answer, since, notes: [STALE] }])
  }

  const change = new Change(services, table, you)
  const { notes, auto } = playLines(change, you, prompt, lines)
  if (auto) return commitAuto(services, change, answer, round, version)
  return commitWith(services, change, version, { ...answer, notes })
}
