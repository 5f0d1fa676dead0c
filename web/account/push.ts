import { ApiError, send } from '../api/client.ts'

export function canPush(): boolean {
  return 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window
}

export async function currentSubscription(): Promise<PushSubscription | null> {
  const registration = canPush() ? await navigator.serviceWorker.getRegistration() : undefined
  return (await registration?.pushManager.getSubscription()) ?? null
}

function refused(detail: string): ApiError {
  return new ApiError(400, 'push-refused', detail)
}

export async function subscribe(applicationServerKey: string): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw refused(
      'This browser blocks notifications from Postern. Allow them in its site settings.',
    )
  }
  await navigator.serviceWorker.register('/service-worker.js')
  const { pushManager } = await navigator.serviceWorker.ready
  // An older subscription may be another player's, or tied to another key.
  await (await pushManager.getSubscription())?.unsubscribe()
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey })
    .catch(() => {
      throw refused('This browser could not reach its push service. A private window has none.')
    })
  await send('POST', '/api/me/push', subscription.toJSON())
}
