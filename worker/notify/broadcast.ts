import type { Delivery } from '../jobs/deliveries.ts'
import type { Services } from '../services.ts'
import type { Audience, Recipient } from './audience.ts'
import type { Notice } from './notice.ts'
import { pushDelivery } from './push/send.ts'
import { webhookDelivery } from './webhooks/send.ts'

export function listeners({ recipients }: Audience): Recipient[] {
  return recipients.filter(({ muted }) => !muted)
}

/** The notice to every working webhook and device. Mail is apart, since it may hold secrets. */
export function broadcast(services: Services, audience: Audience, notice: Notice): Delivery[] {
  const { pushKeys } = audience
  const people = listeners(audience)
  const hooks = [...audience.webhooks, ...people.flatMap(({ webhooks }) => webhooks)]
  const devices = people.flatMap((person) => person.devices)
  return [
    ...hooks
      .filter((hook) => !hook.disabled)
      .map((hook) => webhookDelivery(services, hook, notice)),
    ...(pushKeys ? devices.map((device) => pushDelivery(services, pushKeys, device, notice)) : []),
  ]
}
