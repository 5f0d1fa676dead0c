import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import svgpath from 'svgpath'
import type { Plugin } from 'vite'

const PREFIX = 'icon:'
const RESOLVED = `\0${PREFIX}`

type IconSet = Record<string, { body: string } | undefined>

function readIconSet(): IconSet {
  const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json')
  return JSON.parse(readFileSync(file, 'utf8')).icons
}

/** Whole units of 512 are finer than a screen shows, and weigh far less. Arcs would not survive it. */
function compact(path: string): string {
  return svgpath(path).abs().unarc().round(0).rel().toString().replaceAll(' -', '-')
}

/** Makes `import lantern from 'icon:lantern'` the path data of that one icon, in a 512 square. */
export function inlineIcons(): Plugin {
  let icons: IconSet | undefined
  return {
    name: 'inline-icons',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(RESOLVED)) return null
      icons ??= readIconSet()
      const name = id.slice(RESOLVED.length)
      const body = icons[name]?.body
      if (!body) return this.error(`@iconify-json/game-icons has no icon named "${name}".`)
      const paths = [...body.matchAll(/ d="([^"]+)"/g)].map(([, path = '']) => compact(path))
      return `export default ${JSON.stringify(paths.join(''))}`
    },
  }
}
