import type { VNode } from 'preact'
import { useLoad } from '../../api/use-load.ts'
import type { About } from '../../boards/kit/board.ts'
import { Stats } from '../../boards/kit/gauges.tsx'
import { RuleEntry } from '../../rules/rule-entry.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { WhenLoaded } from '../../ui/states.tsx'
import { loadReference, rulesLink } from '../reference.ts'
import { type SheetProps, useScreen } from '../screen.ts'

/** What a tapped thing is: how it stands now, then its entries in the rules. */
export function AboutSheet({ about, onClose }: SheetProps & { about: About }): VNode {
  const { table } = useScreen()
  const { game } = table
  const loaded = useLoad(() => loadReference(game), [game])
  const topics = [...new Set(about.topics)].filter((topic) => topic !== undefined)
  return (
    <Sheet title={about.name} onClose={onClose}>
      {about.facts && (
        <div>
          <small>As it stands now</small>
          <Stats of={about.facts} />
        </div>
      )}
      {about.note && <p class="about-note">{about.note}</p>}
      {topics.length > 0 && (
        <WhenLoaded loaded={loaded}>
          {(reference) =>
            topics
              .flatMap((topic) => reference.get(topic) ?? [])
              .map((entry) => (
                <section key={entry.id} class="about-entry">
                  {entry.name !== about.name && <h3>{entry.name}</h3>}
                  <RuleEntry entry={entry} />
                </section>
              ))
          }
        </WhenLoaded>
      )}
      <a class="button" href={rulesLink(table, topics[0])}>
        Open the rules
      </a>
    </Sheet>
  )
}
