import { builtinModules } from 'node:module'
import { build, type Plugin } from 'esbuild'

export async function bundleWorker(
  entry = 'worker/index.ts',
  outfile = 'dist/worker/index.js',
  plugins: Plugin[] = [],
): Promise<void> {
  await build({
    entryPoints: [entry],
    outfile,
    plugins,
    bundle: true,
    format: 'esm',
    target: 'es2023',
    conditions: ['workerd', 'worker', 'browser'],
    external: ['cloudflare:*', 'node:*', ...builtinModules],
    logLevel: 'warning',
  })
}

export async function bundleCommand(): Promise<void> {
  await build({
    entryPoints: ['cli/postern.ts', 'cli/server.ts'],
    outdir: 'dist/cli',
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    external: ['miniflare'],
    logLevel: 'warning',
  })
}

export async function bundlePage(): Promise<void> {
  const vite = await import('vite')
  await vite.build({ configFile: 'vite.config.ts', mode: 'production', logLevel: 'warn' })
}
