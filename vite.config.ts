import { defineConfig } from 'vite'
import { inlineIcons } from './scripts/vite/inline-icons.ts'

export default defineConfig({
  root: 'web',
  cacheDir: '../.cache/vite',
  plugins: [inlineIcons()],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
})
