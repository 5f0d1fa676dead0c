import type { Game } from '../worker/engine/game.ts'
import type { OrderKind } from '../worker/engine/orders.ts'
import { listed } from '../worker/engine/phrases.ts'
import type { ReferenceEntry } from '../worker/engine/reference.ts'

function table(head: string[], rows: string[][]): string {
  const lines = [head, head.map(() => '-'), ...rows]
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

function entryBlocks({ name, text, facts, table: grid, house }: ReferenceEntry): string[] {
  const numbers = Object.entries(facts ?? {}).map(([fact, value]) => `**${fact}** ${value}`)
  return [
    `### ${name}`,
    numbers.join(' · '),
    text,
    grid ? table(grid.head, grid.rows) : '',
    house ? `*House: ${house}*` : '',
  ]
}

function orderRow({ name, policies, default: usual }: OrderKind): string[] {
  const others = Object.entries(policies).filter(([id]) => id !== usual)
  return [name, policies[usual] ?? '', [...others.map(([, text]) => text), 'Ask me'].join('; ')]
}

export function rulesPage(game: Game): string {
  const blocks = [
    '<!-- Written by `npm run docs` from the data that the engine uses. Edit that instead. -->',
    `# ${game.name}, as Postern plays it`,
    game.summary,
    `The game is by ${listed(game.designers)}, and published by ${game.publisher}. This is an ` +
      'unofficial fan work. A line marked *House* names a value or a ruling of our own, which ' +
      'may differ from the box.',
    ...game
      .reference()
      .flatMap(({ title, intro, entries }) => [
        `## ${title}`,
        intro ?? '',
        ...entries.flatMap(entryBlocks),
      ]),
    '## Standing orders',
    table(['Decision', 'Default', 'Alternatives'], game.orderKinds.map(orderRow)),
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}
