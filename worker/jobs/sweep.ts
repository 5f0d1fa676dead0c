import { logFault } from '../log.ts'
import { forgetOldQuotas } from '../quota.ts'
import type { Services } from '../services.ts'
import { runDueJobs } from './runner.ts'

/** The cron trigger's work. `services.now` is the trigger's time. */
export async function sweep(services: Services): Promise<void> {
  await runDueJobs(services)
  await forgetOldQuotas(services).catch((error: unknown) => logFault('sweep-fault', error))
}
