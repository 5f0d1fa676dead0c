import { runForgetMemberJob } from '../leagues/forget-member.ts'
import { runLeagueJob } from '../leagues/update.ts'
import { digestWork } from '../notify/digest.ts'
import { finishedWork, turnWork } from '../notify/game-notices.ts'
import { keyMailWork } from '../notify/mail/key-mail.ts'
import { messageWork } from '../notify/message.ts'
import { answerWork } from '../notify/replies/answer.ts'
import { runAutoJob } from '../notify/replies/auto.ts'
import type { Services } from '../services.ts'
import { runBotJob } from '../tables/bot.ts'
import { runClockJob } from '../tables/clock/alarms.ts'
import { packingWrites } from '../tables/history.ts'
import { runDepartJob } from '../tables/seats/depart.ts'
import type { Job } from './job.ts'
import type { Occasion, Work } from './work.ts'

/** A handler may run twice for one job. If it throws, it is run again later. */
export async function handle(services: Services, job: Job, occasion: Occasion): Promise<Work> {
  switch (job.kind) {
    case 'turn':
      return turnWork(services, job, occasion)
    case 'finished':
      return finishedWork(services, job, occasion)
    case 'message':
      return messageWork(services, job, occasion)
    case 'digest':
      return digestWork(services, job)
    case 'key-mail':
      return keyMailWork(services, job)
    case 'answer':
      return answerWork(services, job)
    case 'auto':
      await runAutoJob(services, job)
      return {}
    case 'bot':
      await runBotJob(services, job)
      return {}
    case 'clock':
      await runClockJob(services, job)
      return {}
    case 'league':
      await runLeagueJob(services, job, occasion)
      return {}
    case 'depart':
      await runDepartJob(services, job)
      return {}
    case 'forget-member':
      await runForgetMemberJob(services, job)
      return {}
    case 'pack':
      return { writes: await packingWrites(services, job) }
    default:
      // After a rollback, a newer release's job must wait rather than be taken for done.
      throw new Error(`No handler for ${(job satisfies never as Job).kind} jobs`)
  }
}
