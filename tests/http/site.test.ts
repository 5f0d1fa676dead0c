import * as v from 'valibot'
import { expect, test } from 'vitest'
import { Catalog } from '../../worker/contract/catalog.ts'
import { Rules } from '../../worker/contract/rules.ts'
import { RACE, refusal, toySite } from '../tables/toy-table.ts'

const PUBLIC_URL = 'https://play.example.org'
const site = toySite({ publicUrl: PUBLIC_URL })
const get = (path, headers?) => site.server.guest.get(path, headers)

test('with a public URL, proxies pass, and links never come from the Host header', async () => {
  const proxied = { host: 'other.example', 'x-forwarded-for': '192.0.2.1' }
  expect((await get('/api/site', proxied)).body).toMatchObject({
    local: false,
    mail: false,
    url: PUBLIC_URL,
    thisComputerOnly: false,
  })
  const fromPage = { ...proxied, origin: PUBLIC_URL }
  const { headers } = await site.server.guest.post('/api/players', { name: 'Dee' }, fromPage)
  expect(headers['set-cookie'][0]).toContain('Secure')
})

test('the catalog names the roles for each player count, and each game has rules', async () => {
  const { games } = v.parse(Catalog, (await get('/api/catalog')).body)
  expect(games.at(-1).scenarios[0]).toMatchObject({
    roles: { 3: ['Bow', 'Stern', 'Tide'] },
    teams: { 3: ['crew', 'crew', 'tide'] },
  })
  for (const { id } of games)
    expect(v.parse(Rules, (await get(`/api/rules/${id}`)).body).game).toBe(id)
  expect(await get('/api/rules/chess')).toMatchObject(refusal(404, 'not-found'))
})

test('the OpenAPI document describes bodies, parameters and answers', async () => {
  const { paths, components } = (await get('/api/openapi.json')).body
  const { requestBody, responses, parameters } = paths['/api/games/{id}/moves'].post
  expect(requestBody.content['application/json'].schema.required).toEqual(['version', 'choice'])
  expect(responses[200].content['application/json'].schema.$ref).toBe('#/components/schemas/Table')
  expect(parameters).toMatchObject([{ name: 'id', in: 'path' }])
  expect(paths['/api/games/{id}/log'].get.parameters[1]).toMatchObject({ name: 'after' })
  const table = await site.ann.table(await site.race())
  expect(components.schemas.Table.required).toEqual(expect.arrayContaining(Object.keys(table)))
})

test("an invite link unfurls with the game, the free seats and the host's name as text", async () => {
  const name = '"><img src=x onerror=alert(1)> @everyone'
  const host = await site.server.player(name)
  const { id, invite } = await host.create({ ...RACE, seats: ['me', 'open'] })
  expect((await get(`/api/games/${id}/invites/${invite.code}`)).body.host).toBe(name)

  const { status, text, headers } = await get(invite.url.replace(PUBLIC_URL, ''))
  expect(status).toBe(200)
  expect(text).toContain('og:title" content="&quot;&gt;&lt;img src=x onerror=alert(1)&gt;')
  expect(text).toContain('Race. Free: Tortoise.')
  expect(text).not.toContain('<img')
  expect(headers['content-security-policy']).toContain("script-src 'self'")
})

test('a wrong invite link gets the plain page, and no preview', async () => {
  const { id } = await site.ann.create({ ...RACE, seats: ['me', 'open'] })
  expect((await get(`/join/${id}/wrong`)).text).toBe((await get(`/games/${id}`)).text)
  expect(await get(`/api/games/${id}/invites/wrong`)).toMatchObject(refusal(403, 'bad-invite'))
})
