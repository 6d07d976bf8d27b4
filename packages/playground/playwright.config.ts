import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'browser',
  globalSetup: './browser/setup.ts',
  outputDir: 'node_modules/.test-results',
  reporter: 'list',
  workers: 1,
  forbidOnly: true,
  // These are for a busy machine. A test that passes does not wait for them.
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    // Both are set by the setup, before a worker reads this file.
    baseURL: process.env.PLAYGROUND_URL,
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      // The browser looks up no host, so it reaches only the server that the setup starts.
      args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    },
    permissions: ['clipboard-read', 'clipboard-write'],
  },
});
