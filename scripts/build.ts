import { bundleCommand, bundlePage, bundleWorker } from './bundles.ts'

await Promise.all([bundleWorker(), bundleCommand(), bundlePage()])
