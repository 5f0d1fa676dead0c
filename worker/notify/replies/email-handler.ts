import { logFault } from '../../log.ts'
import type { Services } from '../../services.ts'
import { receiveMail } from './receive.ts'

const FAULT = 'Postern could not take your reply just now. Please send it again.'

/** For Cloudflare's `email()`. A mail that throws may be lost unseen, so a fault bounces it. */
export async function handleEmail(
  services: Services,
  message: ForwardableEmailMessage,
): Promise<void> {
  const { from, to, rawSize: size } = message
  const read = (): Promise<ArrayBuffer> => new Response(message.raw).arrayBuffer()
  const { reason } = await receiveMail(services, { from, to, size, read }).catch(
    (error: unknown) => {
      logFault('mail-fault', error)
      return { reason: FAULT }
    },
  )
  // On Miniflare this is a remote call, which is lost unless it is awaited.
  if (reason) await message.setReject(reason)
}
