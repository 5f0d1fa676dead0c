// Runs a TypeScript program on Node 20, which cannot load one: node scripts/run.mjs FILE [ARGS]
import { rmSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { build } from 'esbuild'

const [entry] = process.argv.splice(2, 1)
const root = fileURLToPath(new URL('..', import.meta.url))
const outfile = resolve(root, '.cache', `${basename(entry, '.ts')}-${process.pid}.mjs`)
await build({
  entryPoints: [entry],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  sourcemap: 'inline',
})
process.setSourceMapsEnabled(true)
process.on('exit', () => rmSync(outfile, { force: true }))
await import(pathToFileURL(outfile).href)
