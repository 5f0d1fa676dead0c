import { gzipSync } from 'node:zlib'
import type { Plugin } from 'vite'

const FIRST_PAGE_BYTES = 30_000
const GAME_BYTES = 70_000

/** What a game fetches between the first page and its board. */
const GAME_PAGES = ['web/pages/game-page.tsx', 'web/table/table-page.tsx']

export interface Chunk {
  fileName: string
  isEntry: boolean
  /** The chunks that it cannot run without. */
  imports: string[]
  moduleIds: string[]
  code: string
}

export interface Weighing {
  page: string
  bytes: number
  budget: number
  /** Games whose code it loads and should not. */
  strays: string[]
}

function boardsIn(chunks: Iterable<Chunk>): string[] {
  const scripts = [...chunks].flatMap(({ moduleIds }) => moduleIds)
  const folders = scripts.flatMap((id) => /web\/boards\/([^/]+)\/.*\.tsx?$/.exec(id)?.[1] ?? [])
  return [...new Set(folders)].filter((folder) => folder !== 'kit')
}

/** The gzipped script that the first page needs, and that each game needs in all. */
export function weighPages(chunks: readonly Chunk[]): Weighing[] {
  function weigh(page: string, budget: number, wanted: readonly Chunk[]): Weighing {
    const needed = new Set(wanted)
    for (const { imports } of needed) {
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk)
    }
    const bytes = [...needed].reduce((sum, { code }) => sum + gzipSync(code).length, 0)
    return { page, bytes, budget, strays: boardsIn(needed).filter((game) => game !== page) }
  }

  const entries = chunks.filter(({ isEntry }) => isEntry)
  const gamePages = GAME_PAGES.map((file) => {
    const holder = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(file)))
    if (!holder) throw new Error(`The script budget counts ${file}, which the page no longer has.`)
    return holder
  })
  const games = boardsIn(chunks).map((game) => {
    const board = chunks.filter((chunk) => boardsIn([chunk]).includes(game))
    return weigh(game, GAME_BYTES, [...entries, ...gamePages, ...board])
  })
  return [weigh('the first page', FIRST_PAGE_BYTES, entries), ...games]
}

export function faultsOf({ page, bytes, budget, strays }: Weighing): string[] {
  const faults = strays.map((game) => `${page} loads the code of ${game}`)
  if (bytes > budget) faults.push(`${page} needs ${bytes} bytes of gzipped script, over ${budget}`)
  return faults
}

/** Fails the build when a page is too heavy for a phone, or loads another game's code. */
export function scriptBudget(): Plugin {
  return {
    name: 'script-budget',
    // Only now has Vite written its lists of files to preload into the chunks.
    writeBundle(_options, bundle) {
      const weighings = weighPages(Object.values(bundle).filter((file) => file.type === 'chunk'))
      for (const { page, bytes, budget } of weighings) {
        this.info(`${page}: ${(bytes / 1000).toFixed(1)} of ${budget / 1000} KB`)
      }
      const faults = weighings.flatMap(faultsOf)
      if (faults.length > 0) this.error(`Script budget: ${faults.join('; ')}.`)
    },
  }
}
