// npm run faults -- [storm] [fuzz] [--seeds 10] [--seed 1]
import { parseArgs } from 'node:util'
import { prepareServer } from '../support/prepare-server.ts'
import { Fuzzer } from './fuzz.ts'
import { weatherStorm } from './storm.ts'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seeds: { type: 'string', default: '10' }, seed: { type: 'string', default: '1' } },
})
const wants = (part: string) => positionals.length === 0 || positionals.includes(part)

async function fuzz(seed: number) {
  const fuzzer = new Fuzzer(seed)
  await fuzzer.start()
  try {
    for (let scene = 0; scene < 4; scene++) await fuzzer.routes(10)
    await fuzzer.replies(200)
    await fuzzer.rosters(100)
    const findings = await fuzzer.findings()
    for (const finding of findings) console.error(finding.slice(0, 600))
    if (findings.length > 0) process.exitCode = 1
    return { ...fuzzer.counts, failed: findings.length }
  } finally {
    await fuzzer.server.stop()
  }
}

await prepareServer()
for (let count = 0; count < Number(values.seeds); count++) {
  const seed = Number(values.seed) + count
  const weather = { seed, games: 12, entrants: 8, waves: 60, killEvery: 7 }
  if (wants('storm')) console.log(`Storm ${seed}:`, JSON.stringify(await weatherStorm(weather)))
  if (wants('fuzz')) console.log(`Fuzz ${seed}:`, JSON.stringify(await fuzz(seed)))
}
