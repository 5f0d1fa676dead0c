import { afterAll, beforeAll, expect, test } from 'vitest'
import { startServer, type TestServer } from '../support/server.ts'

let server: TestServer
beforeAll(async () => {
  server = await startServer()
})
afterAll(() => server.stop())

test.each(['/', '/games/any', '/join/any/code'])('%s comes with a strict policy', async (path) => {
  const { headers, text } = await server.guest.get(path)
  const directives = String(headers['content-security-policy']).split('; ')
  expect(directives).toContain("default-src 'none'")
  expect(directives).toContain("frame-ancestors 'none'")
  const sources = directives.flatMap((directive) => directive.split(' ').slice(1))
  expect(new Set(sources)).toEqual(new Set(["'none'", "'self'"]))
  expect(text).toContain('<div id="app">')
  expect(text).not.toMatch(/<style|\sstyle=|\son\w+=|<script(?![^>]*\ssrc=)/)
})
