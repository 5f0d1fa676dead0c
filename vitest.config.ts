import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: ['tests/support/global-setup.ts'],
    // Time limits only catch a hang. They are long so that a busy machine fails nothing.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
    // Only for a dropped connection or a crashed browser. A failed assertion is never tried again.
    retry: {
      count: 1,
      condition: /ECONNRESET|EPIPE|socket hang up|other side closed|(Page|Target) crashed/,
    },
    isolate: false,
    maxWorkers: 2,
  },
})
