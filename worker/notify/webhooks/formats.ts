import type { Webhook } from '../../contract/notices.ts'
import { oneLine, shortened } from '../mail/letter.ts'
import type { Notice } from '../notice.ts'

export type WebhookFormat = Webhook['format']

const DISCORD_LENGTH = 2000
const SLACK_LENGTH = 3000
const SUPPRESS_EMBEDS = 1 << 2
const ZERO_WIDTH_SPACE = '\u200b'

export function webhookFormatOf(address: string): WebhookFormat {
  const { hostname, pathname } = new URL(address)
  const isDiscord = /^((canary|ptb)\.)?discord(app)?\.com$/.test(hostname)
  if (isDiscord && /^\/api\/(v\d+\/)?webhooks\//.test(pathname)) {
    return pathname.endsWith('/slack') ? 'slack' : 'discord'
  }
  return /^hooks\.slack(-gov)?\.com$/.test(hostname) ? 'slack' : 'standard'
}

/** Without `wait`, Discord answers 204 even to a message that it then drops. */
export function webhookTarget(address: string): string {
  if (webhookFormatOf(address) !== 'discord') return address
  const url = new URL(address)
  url.searchParams.set('wait', 'true')
  return url.href
}

/** A bridge to another chat may ignore `allowed_mentions`, so a mention is broken in the text too. */
function withoutMentions(text: string): string {
  return text.replaceAll('@', `@${ZERO_WIDTH_SPACE}`)
}

function discordText(text: string): string {
  return withoutMentions(oneLine(text))
    .replace(/[\\*_~`|<>[\]]/g, '\\$&')
    .replace(/^[#-]/, '\\$&')
}

function slackText(text: string): string {
  return withoutMentions(oneLine(text))
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
}

/** As many whole lines as fit, and then the link, which always does. */
function chatMessage(notice: Notice, asText: (text: string) => string, limit: number): string {
  const kept: string[] = []
  let room = limit - notice.url.length - '…\n'.length
  for (const line of [notice.title, ...notice.lines]) {
    const text = asText(shortened(line, 300))
    room -= text.length + 1
    kept.push(room < 0 ? '…' : text)
    if (room < 0) break
  }
  return [...kept, notice.url].join('\n')
}

export function webhookBody(format: WebhookFormat, notice: Notice): string {
  switch (format) {
    case 'standard':
      return JSON.stringify({
        type: notice.type,
        timestamp: new Date(notice.at).toISOString(),
        data: { ...notice.data, url: notice.url, text: notice.title },
      })
    case 'discord':
      return JSON.stringify({
        content: chatMessage(notice, discordText, DISCORD_LENGTH),
        allowed_mentions: { parse: [] },
        flags: SUPPRESS_EMBEDS,
      })
    case 'slack':
      return JSON.stringify({
        text: chatMessage(notice, slackText, SLACK_LENGTH),
        mrkdwn: false,
        unfurl_links: false,
      })
  }
}
