import type { Env } from './env.ts'
import { app } from './http/app.ts'
import { tryNewJobs } from './jobs/runner.ts'
import { sweep } from './jobs/sweep.ts'
import { handleEmail } from './notify/replies/email-handler.ts'
import { servicesFor } from './services.ts'

export default {
  fetch: app.fetch,
  scheduled: (trigger, env) => sweep(servicesFor(env, trigger.scheduledTime)),
  async email(message, env, context) {
    const services = servicesFor(env, Date.now())
    await handleEmail(services, message)
    context.waitUntil(tryNewJobs(services))
  },
} satisfies ExportedHandler<Env>
