import { expect, test } from 'vitest'
import { heading, useSite } from './site.ts'

const { server, visit } = useSite({ toys: true })

test('a search finds entries by any of their words', async () => {
  const page = await visit('/rules/toy')
  await page.getByLabel('Search the rules').fill('LEAP cancel')
  await heading(page, 'One entry found')
  expect(await page.getByRole('heading', { level: 3 }).allInnerTexts()).toEqual(['Trip'])
  await page.getByLabel('Search the rules').fill('dragon (')
  await heading(page, 'Nothing found')
})

test('a link opens the reference at its topic', async () => {
  const { sections } = (await server.guest.get('/api/rules/claustrophobia')).body
  const { id, name } = sections.flatMap(({ entries }) => entries).at(-1)
  const page = await visit(`/rules/claustrophobia#${id}`)
  const title = page.locator('article:focus h3')
  expect(await title.innerText()).toBe(name)
  const { y } = await title.boundingBox()
  expect(y).toBeGreaterThanOrEqual(0)
  expect(y).toBeLessThan(page.viewportSize().height)
})
