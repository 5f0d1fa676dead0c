import './rule-entry.css'
import type { VNode } from 'preact'
import type { ReferenceEntry } from '../../worker/engine/reference.ts'

const BULLET = '- '

function Paragraph({ text }: { text: string }): VNode {
  const lines = text.split('\n')
  const lead = lines.filter((line) => !line.startsWith(BULLET)).join(' ')
  const items = lines.filter((line) => line.startsWith(BULLET))
  return (
    <>
      {lead && <p>{lead}</p>}
      {items.length > 0 && (
        <ul>
          {items.map((item) => (
            <li key={item}>{item.slice(BULLET.length)}</li>
          ))}
        </ul>
      )}
    </>
  )
}

export function RuleText({ text }: { text: string }): VNode {
  return (
    <>
      {text.split(/\n{2,}/).map((paragraph) => (
        <Paragraph key={paragraph} text={paragraph} />
      ))}
    </>
  )
}

function RuleTable({ head, rows }: NonNullable<ReferenceEntry['table']>): VNode {
  return (
    <table>
      <thead>
        <tr>
          {head.map((cell, column) => (
            <th key={column}>{cell}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

/** One rule, card, piece or tile. The caller shows its name, as a heading or a sheet's title. */
export function RuleEntry({ entry }: { entry: ReferenceEntry }): VNode {
  return (
    <div class="rule-entry">
      {entry.facts && (
        <dl class="rule-facts">
          {Object.entries(entry.facts).map(([fact, value]) => (
            <div key={fact}>
              <dt>{fact}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <RuleText text={entry.text} />
      {entry.table && <RuleTable {...entry.table} />}
      {entry.house && (
        <p class="rule-house">
          <span class="tag">House</span> {entry.house}
        </p>
      )}
    </div>
  )
}
