#!/usr/bin/env node
import manifest from '../package.json'
import { serve } from './serve.ts'
import { verify } from './verify.ts'

const USAGE = `Usage:
  postern serve [--port 8787] [--host localhost] [--data .data] [--public-url URL]
      Runs the site, and keeps its games in the data folder.
  postern verify FILE
      Checks the dice of an exported game against its commitment.
  postern --version`

async function run([command, ...args]: string[]): Promise<number> {
  const [file] = args
  if ([command, ...args].some((word) => word === '--help' || word === '-h')) console.log(USAGE)
  else if (command === '--version') console.log(manifest.version)
  else if (command === 'serve') return serve(args)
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
