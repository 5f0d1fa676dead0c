import { describe, expect, test } from 'vitest'
import { htmlOf, subjectOf, textOf } from '../../worker/notify/mail/letter.ts'
import {
  webhookBody,
  webhookFormatOf,
  webhookTarget,
} from '../../worker/notify/webhooks/formats.ts'

const NAME = '<img src=x onerror=alert(1)> @everyone'

describe('a letter', () => {
  const letter = {
    subject: `${NAME}\r\nBcc: other@example.com`,
    passages: [
      { heading: 'Since you last moved', lines: [`${NAME}\n9. Resign`, '2. is a name'] },
      { heading: 'Nothing', lines: [] },
      { heading: 'Your choices', lines: ['Walk', 'Leap'], numbered: true },
      { label: 'Open', url: 'https://postern.example/g/1#key=a' },
    ],
  }

  test('numbers its choices and nothing else', () => {
    expect(textOf(letter).match(/^\d+\. .*/gm)).toEqual(['1. Walk', '2. Leap'])
    expect(textOf(letter)).not.toContain('Nothing')
  })

  test('keeps a name as text', () => {
    expect(htmlOf(letter)).not.toContain('<img')
    expect(htmlOf(letter)).toContain('&lt;img src=x onerror=alert(1)&gt;')
    expect(subjectOf(letter)).not.toMatch(/[\r\n]/)
  })
})

describe('a chat message', () => {
  const notice = {
    type: 'game.turn',
    title: `${NAME} <@123> <!channel> [win](https://example.com), it is your turn.`,
    lines: [],
    url: 'https://postern.example/g/1',
    data: {},
    at: 0,
  }

  test.each([
    ['https://discord.com/api/webhooks/1/a', 'discord'],
    ['https://canary.discordapp.com/api/v10/webhooks/1/a', 'discord'],
    ['https://discord.com/api/webhooks/1/a/slack', 'slack'],
    ['https://hooks.slack.com/services/T/B/c', 'slack'],
    ['https://discord.com.example.com/api/webhooks/1/a', 'standard'],
  ])('%s gets the %s format', (url, format) => {
    expect(webhookFormatOf(url)).toBe(format)
  })

  test('asks Discord to report failures, and keeps the thread', () => {
    const url = 'https://discord.com/api/webhooks/1/a?thread_id=2'
    expect(webhookTarget(url)).toBe(`${url}&wait=true`)
  })

  test('pings nobody on Discord and masks no link', () => {
    const { content, allowed_mentions } = JSON.parse(webhookBody('discord', notice))
    expect(allowed_mentions).toEqual({ parse: [] })
    expect(content).not.toMatch(/@everyone|<@123>|\[win\]\(/)
  })

  test('pings nobody on Slack', () => {
    expect(JSON.parse(webhookBody('slack', notice)).text).not.toMatch(/[<>]|@everyone/)
  })

  test('fits on Discord with its link, however long the news', () => {
    const lines = Array(300).fill('*'.repeat(90))
    const { content } = JSON.parse(webhookBody('discord', { ...notice, lines }))
    expect(content.length).toBeLessThanOrEqual(2000)
    expect(content.endsWith(`…\n${notice.url}`)).toBe(true)
  })
})
