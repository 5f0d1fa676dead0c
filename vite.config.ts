import { defineConfig } from 'vite'
import { inlineIcons } from './scripts/vite/inline-icons.ts'
import { scriptBudget } from './scripts/vite/script-budget.ts'

export default defineConfig({
  root: 'web',
  cacheDir: '../.cache/vite',
  plugins: [inlineIcons(), scriptBudget()],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
})
