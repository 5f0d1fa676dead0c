import type { VNode } from 'preact'
import type { Goal } from '../../worker/engine/game.ts'
import { IconButton } from '../ui/button.tsx'
import { Glyph } from '../ui/icon.tsx'
import { ChatButton } from './long-game/entry-points.tsx'
import { useScreen } from './screen.ts'
import { logSheet, menuSheet } from './sheets/index.tsx'

/** The top of the game page, where the goal is always in sight. */
export function Heading({ goal, round }: { goal: Goal | null; round: number }): VNode {
  const { table, open, explain } = useScreen()
  const { scenarioName, scenario, gameName, seats, you } = table
  const roles = you.map((seat) => seats[seat]?.role).join(' and ')
  const note = goal ? `${goal.text} ${goal.progress.join('. ')}` : undefined
  return (
    <header class="table-head">
      <a class="button quiet square" href="/" aria-label="All my games">
        <Glyph name="back" />
      </a>
      <div class="table-title">
        <h1>{scenarioName}</h1>
        <small>
          {[round > 0 && `Round ${round}`, roles, gameName].filter(Boolean).join(' · ')}
        </small>
      </div>
      <button
        type="button"
        class="goal"
        onClick={() => explain({ name: scenarioName, note, topics: [`scenario/${scenario}`] })}
      >
        <span class="goal-text">
          <Glyph name="flag" /> {goal?.text}
        </span>
        <span class="goal-progress">
          {goal?.progress.map((line) => (
            <b key={line}>{line}</b>
          ))}
        </span>
      </button>
      <div class="table-tools">
        <ChatButton />
        <span class="log-opener">
          <IconButton label="Log" onClick={() => open(logSheet)}>
            <Glyph name="log" />
          </IconButton>
        </span>
        <IconButton label="Menu" onClick={() => open(menuSheet)}>
          <Glyph name="menu" />
        </IconButton>
      </div>
    </header>
  )
}
