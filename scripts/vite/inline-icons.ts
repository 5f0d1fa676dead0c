import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Plugin } from 'vite'

const PREFIX = 'icon:'
const RESOLVED = `\0${PREFIX}`

type IconSet = Record<string, { body: string } | undefined>

function readIconSet(): IconSet {
  const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json')
  return JSON.parse(readFileSync(file, 'utf8')).icons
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
      // Each path starts from the origin, even one that opens with a relative move.
      const paths = [...body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1])
      return `export default ${JSON.stringify(paths.join('M0 0'))}`
    },
  }
}
