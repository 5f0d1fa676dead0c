import type { VNode } from 'preact'
import { send } from '../../api/client.ts'
import { useAction } from '../../api/use-action.ts'
import { Button } from '../../ui/button.tsx'
import { Problem } from '../../ui/notice.tsx'
import { InlineAction } from '../inline-action.tsx'
import { useScreen } from '../screen.ts'
import { ordersSheet } from '../sheets/index.tsx'
import type { Guide, Lesson } from '../use-guide.ts'

export function PaceAside(): VNode {
  const { table, refresh, open } = useScreen()
  const { busy, error, run } = useAction()
  const pick = (pace: string) => (): Promise<void> =>
    run(() => send('PUT', `/api/games/${table.id}/orders`, { pace }).then(refresh))
  return (
    <section class="aside" aria-label="Pace">
      <p>
        <b>Pick your pace.</b> “Quick” makes your small decisions during other players’ turns, so
        that nobody waits. “Ask me” stops for each one.{' '}
        <InlineAction onClick={() => open(ordersSheet)}>See the orders</InlineAction>
      </p>
      <div class="aside-actions">
        <Button kind="primary" busy={busy} onClick={pick('quick')}>
          Quick
        </Button>
        <Button busy={busy} onClick={pick('ask')}>
          Ask me
        </Button>
      </div>
      <Problem error={error} />
    </section>
  )
}

export function LessonAside({ lesson, guide }: { lesson: Lesson; guide: Guide }): VNode {
  const { explain } = useScreen()
  const { title, text, topic } = lesson
  return (
    <section class="aside" aria-label="Guide">
      <p aria-live="polite">
        {title && <b>{title}. </b>}
        {text}{' '}
        {title && (
          <InlineAction onClick={() => explain({ name: title, topics: [topic] })}>
            More
          </InlineAction>
        )}{' '}
        <InlineAction onClick={() => guide.switchTo(false)}>Stop guiding</InlineAction>
      </p>
      <Button onClick={guide.dismiss}>Got it</Button>
    </section>
  )
}
