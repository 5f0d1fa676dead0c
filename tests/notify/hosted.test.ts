import { createDecipheriv, createECDH, createPublicKey, hkdfSync, verify } from 'node:crypto'
import { Response } from 'miniflare'
import { beforeEach, describe, expect, test } from 'vitest'
import { mailService, sendMail } from '../../worker/notify/mail/providers.ts'
import { DAY, HOUR, useScene } from './scene.ts'

const SITE = 'https://postern.example'
const calls = []
const answers = []

/** Stands for the whole outside world: no request of the Worker's leaves this process. */
async function outboundService(request) {
  const bytes = Buffer.from(await request.arrayBuffer())
  const headers = Object.fromEntries(request.headers)
  calls.push({ url: request.url, headers, bytes, json: () => JSON.parse(bytes) })
  const [status, body] = answers.shift() ?? [200]
  return new Response(body, { status })
}

const scene = useScene({
  publicUrl: SITE,
  variables: {
    MAIL_FROM: 'turns@postern.example',
    RESEND_KEY: 're_test',
    REPLY_ADDRESS: 'Play@postern.example',
  },
  miniflare: { outboundService },
})

beforeEach(() => {
  calls.length = 0
  answers.length = 0
})

/** A race whose next turn goes to a Ben who gets no mail. */
async function withoutMail(names) {
  const race = await scene.race({}, names)
  await race.ben.put('/api/me/notices', { mail: 'off' })
  return race
}

describe('Resend', () => {
  test('gets the turn mail, and the same one under the same key after a failure', async () => {
    const { ann, ben, id } = await scene.race()
    answers.push([500])
    await ann.post(
      `/api/games/${id}/moves`,
      { version: 0, choice: 'end' },
      { host: 'other.example' },
    )
    await scene.later(HOUR)
    await scene.later(HOUR)
    const [first, second] = calls
    expect(calls).toHaveLength(2)
    expect(first.url).toBe('https://api.resend.com/emails')
    expect(first.headers).toMatchObject({
      authorization: 'Bearer re_test',
      'user-agent': 'Postern',
    })
    expect(second.headers['idempotency-key']).toBe(first.headers['idempotency-key'])
    expect(second.json()).toEqual(first.json())
    expect(first.json()).toMatchObject({
      from: 'Postern <turns@postern.example>',
      to: ben.address,
      reply_to: expect.stringMatching(/^play\+.*@postern\.example$/),
      text: expect.stringContaining(`${SITE}/games/${id}#key=`),
    })
  })

  test.each([
    [422, '{}', 0],
    [409, '{"name":"invalid_idempotent_request"}', 0],
    [409, '{"name":"concurrent_idempotent_requests"}', 1],
    [429, '{}', 1],
  ])('answering %i %s leaves %i job', async (status, body, left) => {
    const { ann, id } = await scene.race()
    answers.push([status, body])
    await ann.play(id, 'end')
    expect(await scene.jobs()).toHaveLength(left)
  })
})

describe('Cloudflare’s binding', () => {
  const env = { PUBLIC_URL: SITE, MAIL_FROM: 'turns@postern.example' }
  const mail = {
    to: 'ann@example.com',
    replyTo: null,
    subject: 'S',
    text: 'T',
    html: 'H',
    headers: {},
  }

  test.each([
    ['E_RATE_LIMIT_EXCEEDED', false],
    ['E_RECIPIENT_SUPPRESSED', true],
  ])('failing with %s is final: %s, and names no address', async (code, final) => {
    const send = () => Promise.reject(Object.assign(new Error(mail.to), { code }))
    const setback = await sendMail({ env: { ...env, EMAIL: { send } } }, 'id', mail)
    expect(setback).toEqual({ reason: `Cloudflare did not send it (${code}).`, final })
  })

  test('is not enough without a sender and a public URL', () => {
    expect(mailService({ ...env, EMAIL: {} })).toBe('provider')
    expect(mailService({ ...env, EMAIL: {}, PUBLIC_URL: '' })).toBe('off')
    expect(mailService({ ...env, EMAIL: {}, MAIL_FROM: '' })).toBe('off')
    expect(mailService(env)).toBe('off')
  })
})

test('there is no mailbox outside local mode', async () => {
  const { guest } = scene.server
  expect((await guest.get('/api/local/mail')).status).toBe(404)
  expect((await guest.post('/api/local/mail', { from: '', to: '', raw: '' })).status).toBe(404)
})

test('an address gets six links a day, whoever asks', async () => {
  const ask = async () =>
    (await scene.server.player('Ann')).put('/api/me/email', { address: 'stranger@example.com' })
  for (let count = 0; count < 6; count++) await ask()
  expect(await ask()).toMatchObject({ status: 429, headers: { 'retry-after': '86400' } })
  await scene.server.settled()
  expect(calls).toHaveLength(6)
  await scene.later(DAY)
  expect(await scene.server.sql('select * from quotas')).toEqual([])
  expect((await ask()).status).toBe(202)
})

test('Discord and Slack get their own formats, ping nobody, and are dropped on a 404', async () => {
  const { ann, ben, id } = await withoutMail(['Ann', '<img src=x onerror=alert(1)> @everyone'])
  const urls = ['https://discord.com/api/webhooks/1/a', 'https://hooks.slack.com/services/T/B/c']
  for (const url of urls) await ben.post('/api/me/webhooks', { url })
  answers.push([404], [404])
  await ann.play(id, 'end')
  expect(await scene.jobs()).toEqual([])
  const [discord, slack] = calls.toSorted((a, b) => a.url.localeCompare(b.url))
  expect(discord.json().allowed_mentions).toEqual({ parse: [] })
  expect(discord.json().content).toContain(`${SITE}/games/${id}`)
  expect(slack.json().text).toContain('&lt;img src=x')
  expect(discord.bytes + slack.bytes).not.toContain('@everyone')
  expect((await ben.table(id)).seats[1].reachable).toBe(false)
})

describe('Web Push', () => {
  const browser = createECDH('prime256v1')
  browser.setPrivateKey(Buffer.alloc(32, 7))
  const auth = Buffer.alloc(16, 9)
  const subscription = {
    endpoint: 'https://push.example/device',
    keys: { p256dh: browser.getPublicKey('base64url'), auth: auth.toString('base64url') },
  }

  /** As a browser does, by RFC 8291. */
  function decrypted(bytes) {
    const [salt, sender, sealed] = [
      bytes.subarray(0, 16),
      bytes.subarray(21, 86),
      bytes.subarray(86),
    ]
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), browser.getPublicKey(), sender])
    const secret = Buffer.from(hkdfSync('sha256', browser.computeSecret(sender), auth, info, 32))
    const derive = (name, length) =>
      Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, length))
    const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12))
    cipher.setAuthTag(sealed.subarray(-16))
    const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()])
    return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)))
  }

  function isSignedBy(pushKey, authorization) {
    const [, signed, signature] = /t=(.+)\.([^.,]+),/.exec(authorization)
    const point = Buffer.from(pushKey, 'base64url')
    const [x, y] = [1, 33].map((at) => point.subarray(at, at + 32).toString('base64url'))
    const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } })
    const how = { key, dsaEncoding: 'ieee-p1363' }
    return verify('sha256', Buffer.from(signed), how, Buffer.from(signature, 'base64url'))
  }

  test('reaches a device once, signed by the site, until its service says it is gone', async () => {
    const { ann, ben, id } = await withoutMail()
    const { pushKey } = (await ben.get('/api/me/notices')).body
    await ben.post('/api/me/push', subscription)
    await ben.post('/api/me/push', subscription)
    await ann.play(id, 'end')
    await scene.server.settled()
    expect(calls).toHaveLength(1)
    expect(isSignedBy(pushKey, calls[0].headers.authorization)).toBe(true)
    expect(decrypted(calls[0].bytes)).toMatchObject({
      title: 'Ben, it is your turn.',
      url: `${SITE}/games/${id}`,
    })

    await ann.delete('/api/me/email')
    answers.push([410])
    await ann.post(`/api/games/${id}/resign`)
    await scene.server.settled()
    expect((await ben.get('/api/me/notices')).body.pushDevices).toEqual([])
  })

  test('refuses a key that is not on the curve', async () => {
    const ann = await scene.server.player('Ann')
    const keys = { ...subscription.keys, p256dh: `B${'A'.repeat(86)}` }
    expect((await ann.post('/api/me/push', { ...subscription, keys })).body.code).toBe('malformed')
  })
})
