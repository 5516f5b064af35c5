import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../out/test-results',
  reporter: 'list',
  forbidOnly: true,
  // A test spends much of its time waiting, so two run at once where each can have a virtual display to itself.
  workers: process.env.ENCORE_XVFB_ARGS ? 2 : 1,
  // A shared machine can stall for seconds. A test that needs its second try is listed as flaky, and is a bug to fix.
  retries: process.env.CI ? 1 : 0,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: 'e2e', testDir: 'e2e' },
    { name: 'bench', testDir: 'bench', workers: 1, timeout: 420_000 },
    { name: 'screenshots', testDir: 'screenshots', workers: 1, timeout: 900_000 },
    { name: 'sitting', testDir: 'sitting' },
    { name: 'packaged', testDir: 'packaged', timeout: 420_000 },
  ],
});
