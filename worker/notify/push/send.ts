import { buildPushPayload } from '@block65/webcrypto-web-push'
import type { PushPayload } from '../../contract/notices.ts'
import type { Delivery } from '../../jobs/deliveries.ts'
import { hashOf } from '../../secrets.ts'
import type { Services } from '../../services.ts'
import type { PushKeys, StoredDevice } from '../audience.ts'
import { shortened } from '../mail/letter.ts'
import type { Notice } from '../notice.ts'
import { post, setbackOf } from '../post.ts'
import { deviceRemoval } from './devices.ts'

const GONE = [404, 410]
const KEPT_SECONDS = 7 * 24 * 60 * 60

export function pushDelivery(
  services: Services,
  { publicKey, privateKey }: PushKeys,
  { playerId, id, endpoint, p256dh, auth }: StoredDevice,
  { title, lines, url }: Notice,
): Delivery {
  const { siteUrl } = services
  const tag = hashOf(url).slice(0, 32)
  const body = shortened(lines.join('\n'), 400)
  const data = { title: shortened(title, 200), body, url, tag } satisfies PushPayload
  const subject = siteUrl.startsWith('https:') ? siteUrl : 'mailto:postern@example.org'
  return {
    key: `push ${playerId} ${id}`,
    async send() {
      const request = await buildPushPayload(
        { data, options: { ttl: KEPT_SECONDS, topic: tag } },
        { endpoint, expirationTime: null, keys: { p256dh, auth } },
        { subject, publicKey, privateKey },
      )
      return setbackOf(await post(endpoint, request.headers, request.body), GONE)
    },
    onSetback: ({ final }) => (final ? deviceRemoval(services, playerId, id) : null),
  }
}
