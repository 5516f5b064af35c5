import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    include: [`tests/${['kills', 'long'].includes(mode) ? mode : 'unit'}/**/*.test.ts`],
    // These run shell scripts that only Linux is given.
    exclude: process.platform === 'linux' ? [] : ['**/*.linux.test.ts'],
    setupFiles: ['tests/support/properties.ts'],
    testTimeout: 180_000,
    maxWorkers: 2,
    isolate: false,
  },
}));
