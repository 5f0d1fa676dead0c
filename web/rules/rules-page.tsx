import './rules-page.css'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Rules } from '../../worker/contract/rules.ts'
import type { ReferenceEntry, ReferenceSection } from '../../worker/engine/reference.ts'
import { get } from '../api/client.ts'
import { useLoad } from '../api/use-load.ts'
import { GameBanner } from '../shell/game-banner.tsx'
import { hueOf } from '../shell/game-look.tsx'
import { Page } from '../shell/page.tsx'
import { PendingPage } from '../shell/pending-page.tsx'
import { type PageProps, useAddress } from '../shell/router.ts'
import { Button } from '../ui/button.tsx'
import { Select, TextField } from '../ui/fields.tsx'
import { Glyph } from '../ui/icon.tsx'
import { RuleEntry, RuleText } from './rule-entry.tsx'
import { searchRules } from './search.ts'

function Entries({ entries, topic }: { entries: ReferenceEntry[]; topic: string }): VNode {
  return (
    <>
      {entries.map((entry) => (
        <article
          key={entry.id}
          id={entry.id}
          tabIndex={-1}
          class="panel rule"
          aria-current={entry.id === topic}
        >
          <h3>
            <a href={`#${entry.id}`}>{entry.name}</a>
          </h3>
          <RuleEntry entry={entry} />
        </article>
      ))}
    </>
  )
}

/** A list beside the text where there is room, and a menu on a phone. */
function Contents({ sections }: { sections: ReferenceSection[] }): VNode {
  const parts = sections.map(({ title }, index) => ({ value: `#part-${index + 1}`, label: title }))
  return (
    <nav class="rules-contents" aria-label="Contents">
      <Select
        label="Contents"
        value=""
        options={[{ value: '', label: 'Go to…' }, ...parts]}
        onChange={(part) => location.assign(part)}
      />
      {parts.map(({ value, label }) => (
        <a key={value} href={value}>
          {label}
        </a>
      ))}
    </nav>
  )
}

function Results({ found }: { found: ReferenceEntry[] }): VNode {
  const count = found.length === 1 ? 'One entry' : `${found.length} entries`
  return (
    <section class="stack">
      <h2 aria-live="polite">{found.length > 0 ? `${count} found` : 'Nothing found'}</h2>
      {found.length === 0 && <p class="muted">Try fewer words, or the name of a card or piece.</p>}
      <Entries entries={found} topic="" />
    </section>
  )
}

function Reference({ rules }: { rules: Rules }): VNode {
  const address = useAddress()
  const topic = address.hash.slice(1).replaceAll(/%2F/gi, '/')
  const [query, setQuery] = useState('')
  const finder = useRef<HTMLDivElement>(null)
  const table = address.searchParams.get('table')
  const searching = query.trim() !== ''
  // Not after the paint, which would wipe what has been typed by then.
  useLayoutEffect(() => {
    setQuery('')
    // The browser looked for the topic before the page had drawn it.
    const frame = requestAnimationFrame(() => {
      const wanted = document.getElementById(topic)
      wanted?.scrollIntoView()
      wanted?.focus({ preventScroll: true })
    })
    return () => cancelAnimationFrame(frame)
  }, [address])

  return (
    <Page wide title={`Rules of ${rules.name}`} hue={hueOf(rules.game)}>
      <GameBanner game={rules.game} kicker="The rules, as Postern plays them" title={rules.name}>
        <p class="muted">
          <span class="tag">House</span> marks a value or a ruling of ours, which may differ from
          the box.
        </p>
      </GameBanner>
      <div class="rules-layout">
        <div class="rules-finder stack" ref={finder}>
          <TextField
            label="Search the rules"
            type="search"
            placeholder="A card, a piece, a word"
            value={query}
            onChange={setQuery}
          />
          {!searching && <Contents sections={rules.sections} />}
        </div>
        <div class="stack rules-text">
          {searching ? (
            <Results found={searchRules(rules.sections, query)} />
          ) : (
            rules.sections.map(({ title, intro, entries }, index) => (
              <section key={title} id={`part-${index + 1}`} class="stack">
                <h2>{title}</h2>
                {intro && <RuleText text={intro} />}
                <Entries entries={entries} topic={topic} />
              </section>
            ))
          )}
        </div>
      </div>
      {table && (
        <nav class="rules-return" aria-label="Shortcuts">
          <a class="button primary" href={`/games/${encodeURIComponent(table)}`}>
            <Glyph name="back" /> Back to the game
          </a>
          <Button glyph="search" onClick={() => finder.current?.querySelector('input')?.focus()}>
            Search
          </Button>
        </nav>
      )}
    </Page>
  )
}

export function RulesPage({ params }: PageProps): VNode {
  const loaded = useLoad(() => get<Rules>(`/api/rules/${params.game}`), [params.game])
  return loaded.value ? <Reference rules={loaded.value} /> : <PendingPage {...loaded} />
}
