// npm run bench -- [http] [cpu] [jobs] [engine] [storage] [scale]
import { cpus } from 'node:os'
import { bundleWorker } from '../../scripts/bundles.ts'
import { prepareServer } from '../support/prepare-server.ts'
import { benchCpu } from './cpu.ts'
import { benchEngine } from './engine.ts'
import { benchJobs } from './jobs.ts'
import { benchOverHttp } from './over-http.ts'
import { benchScale } from './scale.ts'
import { benchStorage } from './storage.ts'

const PARTS = {
  http: benchOverHttp,
  cpu: benchCpu,
  jobs: benchJobs,
  engine: benchEngine,
  storage: benchStorage,
  scale: benchScale,
}

// boardgame.io runs slow checks in any other mode.
process.env.NODE_ENV = 'production'

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)
const stray = wanted.find((name) => !(name in PARTS))
if (stray) throw new Error(`There is no benchmark named ${stray}`)

await Promise.all([prepareServer(), bundleWorker()])
console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}`)
for (const name of wanted) await PARTS[name]()
