import * as v from 'valibot'

export const MAX_WEBHOOKS = 3
export const MAX_PUSH_DEVICES = 5

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }))
  } catch {
    return false
  }
}

export const AddressSchema = v.pipe(
  v.string(),
  v.trim(),
  v.toLowerCase(),
  v.maxLength(254, 'An email address has at most 254 characters.'),
  v.rfcEmail('That does not look like an email address.'),
)

/** The body of `PUT /api/me/email` and of `POST /api/sign-in/mail`. Both answer 202. */
export const AddressBodySchema = v.object({ address: AddressSchema })

/** The body of `PUT /api/me/notices`, which answers with the `NoticeSettings`. */
export const NoticePreferencesSchema = v.object({
  mail: v.picklist(['at-once', 'daily', 'off']),
  /** When the daily digest is sent, on the player's own clock. */
  hour: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(23))),
  timeZone: v.optional(
    v.pipe(
      v.string(),
      v.maxLength(64),
      v.check(isTimeZone, 'Name a time zone such as Europe/Paris.'),
    ),
  ),
})
export type NoticePreferences = v.InferOutput<typeof NoticePreferencesSchema>

/** The body of `POST /api/me/webhooks` and of `PUT /api/games/:id/webhook`. */
export const WebhookBodySchema = v.object({
  url: v.pipe(v.string(), v.trim(), v.maxLength(1000, 'A URL has at most 1,000 characters.')),
})

/** The secret is shown this once. */
export const NewWebhookSchema = v.object({ id: v.string(), secret: v.string() })
export type NewWebhook = v.InferOutput<typeof NewWebhookSchema>

export const WebhookSchema = v.object({
  id: v.string(),
  /** The rest of a chat's URL is its password, so it is never shown again. */
  host: v.string(),
  format: v.picklist(['standard', 'discord', 'slack']),
  /** The receiver said that it is gone. A test that succeeds switches it back on. */
  disabled: v.boolean(),
  lastFailure: v.nullable(v.object({ at: v.number(), reason: v.string() })),
})
export type Webhook = v.InferOutput<typeof WebhookSchema>

/** From `POST /api/me/webhooks/:id/test` and `POST /api/games/:id/webhook/test`. */
export const WebhookTestSchema = v.object({
  delivered: v.boolean(),
  reason: v.nullable(v.string()),
})
export type WebhookTest = v.InferOutput<typeof WebhookTestSchema>

/** The body of `POST /api/me/push`: a browser's `PushSubscription.toJSON()`. */
export const PushSubscriptionSchema = v.object({
  endpoint: v.pipe(v.string(), v.maxLength(2000)),
  keys: v.object({
    p256dh: v.pipe(v.string(), v.regex(/^B[\w-]{86}=?$/, 'That is not a P-256 public key.')),
    auth: v.pipe(v.string(), v.regex(/^[\w-]{22}(==)?$/, 'That is not a 16-byte secret.')),
  }),
})
export type PushSubscriptionBody = v.InferOutput<typeof PushSubscriptionSchema>

/** `DELETE /api/me/push/:id` removes it. */
export const PushDeviceSchema = v.object({ id: v.string(), endpoint: v.string() })
export type PushDevice = v.InferOutput<typeof PushDeviceSchema>

/** From `GET /api/me/notices`. */
export const NoticeSettingsSchema = v.object({
  /** How this site sends mail: 'local' is the mailbox page. */
  mailService: v.picklist(['provider', 'local', 'off']),
  /** The confirmed address. `DELETE /api/me/email` removes it. */
  address: v.nullable(v.string()),
  /** An address whose confirming link has been mailed and not yet opened. */
  pendingAddress: v.nullable(v.string()),
  mail: NoticePreferencesSchema.entries.mail,
  hour: v.number(),
  timeZone: v.string(),
  /** `DELETE /api/me/webhooks/:id` removes one. */
  webhooks: v.array(WebhookSchema),
  /** The `applicationServerKey` to subscribe with, in base64url. */
  pushKey: v.string(),
  pushDevices: v.array(PushDeviceSchema),
})
export type NoticeSettings = v.InferOutput<typeof NoticeSettingsSchema>

/** The body of `PUT /api/games/:id/notices`, which answers with the `TableNotices`. */
export const MuteSchema = v.object({ muted: v.boolean() })

/** From `GET /api/games/:id/notices`, for a seated player. */
export const TableNoticesSchema = v.object({
  muted: v.boolean(),
  /** The whole table's. `DELETE /api/games/:id/webhook` removes it. */
  webhook: v.nullable(WebhookSchema),
  /** By seat: whether any working channel tells its player of a turn. */
  reachable: v.array(v.boolean()),
})
export type TableNotices = v.InferOutput<typeof TableNoticesSchema>

/** What the service worker reads from a push message's JSON. */
export interface PushPayload {
  title: string
  body: string
  url: string
  /** The same for every notice of one game, so that a new one replaces the last. */
  tag: string
}

export const LocalMailSchema = v.object({
  to: v.string(),
  replyTo: v.nullable(v.string()),
  subject: v.string(),
  text: v.string(),
  html: v.string(),
  headers: v.record(v.string(), v.string()),
})
export type LocalMail = v.InferOutput<typeof LocalMailSchema>

/** From `GET /api/local/mail`, oldest first. `?to=` keeps one address's mail. */
export const MailboxSchema = v.object({ messages: v.array(LocalMailSchema) })
export type Mailbox = v.InferOutput<typeof MailboxSchema>

/** The body of `POST /api/local/mail`. */
export const IncomingMailSchema = v.object({ from: v.string(), to: v.string(), raw: v.string() })

export const MailReceiptSchema = v.object({ accepted: v.boolean(), reason: v.nullable(v.string()) })
export type MailReceipt = v.InferOutput<typeof MailReceiptSchema>
