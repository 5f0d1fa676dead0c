#!/usr/bin/env node
import { parseArgs } from 'node:util'
import manifest from '../package.json'
import { backUp, restore } from './backup.ts'
import { serve } from './serve.ts'
import { verify } from './verify.ts'

const USAGE = `Usage:
  postern serve [--port 8787] [--host localhost] [--data .data] [--public-url URL]
      Runs the site, and keeps its games in the data folder.
  postern backup FILE [--data .data]
      Writes the database as SQL. Stop the server first.
  postern restore FILE [--data .data]
      Fills a new data folder from a backup.
  postern verify FILE
      Checks the dice of an exported game against its commitment.
  postern --version`

function fileAndFolder(args: string[]): [string, string] {
  const options = { data: { type: 'string', default: '.data' } } as const
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
  const [file, ...extra] = positionals
  if (!file || extra.length > 0) throw new Error('Name one file for the backup.')
  return [file, values.data]
}

async function run([command, ...args]: string[]): Promise<number> {
  const [file] = args
  if ([command, ...args].some((word) => word === '--help' || word === '-h')) console.log(USAGE)
  else if (command === '--version') console.log(manifest.version)
  else if (command === 'serve') return serve(args)
  else if (command === 'backup') console.log(await backUp(...fileAndFolder(args)))
  else if (command === 'restore') console.log(await restore(...fileAndFolder(args)))
  else if (command === 'verify' && file && args.length === 1) console.log(verify(file))
  else {
    console.error(USAGE)
    return 2
  }
  return 0
}

process.exitCode = await run(process.argv.slice(2)).catch((error: unknown) => {
  console.error(`postern: ${error instanceof Error ? error.message : error}`)
  return 1
})
