import {
  MuteSchema,
  NewWebhookSchema,
  NoticePreferencesSchema,
  NoticeSettingsSchema,
  PushDeviceSchema,
  PushSubscriptionSchema,
  TableNoticesSchema,
  WebhookBodySchema,
  WebhookTestSchema,
} from '../contract/notices.ts'
import { addDevice, removeDevice } from '../notify/push/devices.ts'
import { noticeSettings, setMuted, setPreferences, tableNotices } from '../notify/settings.ts'
import {
  addWebhook,
  removeWebhook,
  replaceWebhook,
  testWebhook,
} from '../notify/webhooks/manage.ts'
import { playerIdOf, seated } from './callers.ts'
import { type Route, route } from './route.ts'

const access = 'token'
const settings = { access, path: '/api/me/notices', answer: NoticeSettingsSchema } as const
const table = { access, path: '/api/games/:id/notices', answer: TableNoticesSchema } as const
const newWebhook = { access, body: WebhookBodySchema, answer: NewWebhookSchema } as const
const webhookTest = { access, method: 'post', answer: WebhookTestSchema } as const

export const noticeRoutes: Route[] = [
  route({ ...settings, method: 'get', summary: 'How the player gets notices' }, async (call) =>
    noticeSettings(call.services, await playerIdOf(call)),
  ),
  route(
    {
      ...settings,
      method: 'put',
      summary: 'Get turn mail at once, daily or not at all',
      body: NoticePreferencesSchema,
    },
    async (call) => {
      const playerId = await playerIdOf(call)
      await setPreferences(call.services, playerId, call.body)
      return noticeSettings(call.services, playerId)
    },
  ),
  route(
    {
      ...newWebhook,
      method: 'post',
      path: '/api/me/webhooks',
      summary: 'Add a webhook',
      status: 201,
    },
    async (call) => addWebhook(call.services, await playerIdOf(call), call.body.url),
  ),
  route(
    { access, method: 'delete', path: '/api/me/webhooks/:id', summary: 'Remove a webhook' },
    async (call) => removeWebhook(call.services, await playerIdOf(call), call.param('id')),
  ),
  route(
    { ...webhookTest, path: '/api/me/webhooks/:id/test', summary: 'Send a test to a webhook' },
    async (call) => testWebhook(call.services, await playerIdOf(call), call.param('id')),
  ),
  route(
    {
      access,
      method: 'post',
      path: '/api/me/push',
      summary: 'Send Web Push notices to a device',
      body: PushSubscriptionSchema,
      answer: PushDeviceSchema,
      status: 201,
    },
    async (call) => addDevice(call.services, await playerIdOf(call), call.body),
  ),
  route(
    { access, method: 'delete', path: '/api/me/push/:id', summary: 'Stop pushing to a device' },
    async (call) => removeDevice(call.services, await playerIdOf(call), call.param('id')),
  ),
  route({ ...table, method: 'get', summary: "A game's notice settings" }, async (call) =>
    tableNotices(call.services, await seated(call)),
  ),
  route(
    { ...table, method: 'put', summary: 'Mute or unmute a game', body: MuteSchema },
    async (call) => {
      await setMuted(call.services, await seated(call), call.body.muted)
      return tableNotices(call.services, await seated(call))
    },
  ),
  route(
    {
      ...newWebhook,
      method: 'put',
      path: '/api/games/:id/webhook',
      summary: "Set the whole table's webhook",
    },
    async (call) => replaceWebhook(call.services, (await seated(call)).table.id, call.body.url),
  ),
  route(
    {
      access,
      method: 'delete',
      path: '/api/games/:id/webhook',
      summary: "Remove the table's webhook",
    },
    async (call) => removeWebhook(call.services, (await seated(call)).table.id),
  ),
  route(
    { ...webhookTest, path: '/api/games/:id/webhook/test', summary: "Test the table's webhook" },
    async (call) => testWebhook(call.services, (await seated(call)).table.id),
  ),
]
