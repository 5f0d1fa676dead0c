import { expect, test } from 'vitest'
import { nextDigestAt } from '../../worker/notify/mail/digest-time.ts'

test.each([
  ['later today', '2026-01-10T05:10:00Z', 8, 'Europe/Paris', '2026-01-10T07:00:00Z'],
  [
    'tomorrow, once it has struck',
    '2026-01-10T07:00:00Z',
    8,
    'Europe/Paris',
    '2026-01-11T07:00:00Z',
  ],
  ['at midnight', '2026-01-10T12:00:00Z', 0, 'America/New_York', '2026-01-11T05:00:00Z'],
  ['in a zone off the hour', '2026-01-10T00:00:00Z', 8, 'Asia/Kathmandu', '2026-01-10T02:15:00Z'],
  ['when the hour is skipped', '2026-03-28T12:00:00Z', 2, 'Europe/Paris', '2026-03-29T01:00:00Z'],
  ['once when it comes twice', '2026-10-25T00:00:00Z', 2, 'Europe/Paris', '2026-10-26T01:00:00Z'],
])('a digest is due %s', (_, now, hour, zone, due) => {
  expect(new Date(nextDigestAt(Date.parse(now), hour, zone))).toEqual(new Date(due))
})
