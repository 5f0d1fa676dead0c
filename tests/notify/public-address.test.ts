import { expect, test } from 'vitest'
import { addressProblem } from '../../worker/notify/public-address.ts'

test.each([
  'https://example.com/hook',
  'https://hooks.example.org:8443/a?b=c',
  'https://10.example.com/',
])('%s is public HTTPS', (url) => {
  expect(addressProblem(url, { local: false })).toBeNull()
})

test.each([
  ['example.com/hook', 'not a URL'],
  ['http://example.com/', 'https://'],
  ['ftp://example.com/', 'https://'],
  ['https://ann:secret@example.com/', 'password'],
  ['https://192.0.2.1/', 'IP address'],
  ['https://0xc0000201/', 'IP address'],
  ['https://3221225985/', 'IP address'],
  ['https://[2001:db8::1]/', 'IP address'],
  ['https://printer/', 'public host'],
  ['https://printer.local./', 'public host'],
  ['https://wiki.internal/', 'public host'],
])('%s is refused, in local mode too', (url, reason) => {
  expect(addressProblem(url, { local: false })).toContain(reason)
  expect(addressProblem(url, { local: true })).toContain(reason)
})

test.each(['http://127.0.0.1:9000/', 'https://localhost/', 'http://[::1]:9000/'])(
  '%s is allowed in local mode only',
  (url) => {
    expect(addressProblem(url, { local: true })).toBeNull()
    expect(addressProblem(url, { local: false })).not.toBeNull()
  },
)
