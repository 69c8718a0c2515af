import { defineConfig, type Project } from '@playwright/test';
import { ensureChromium, findOnPath } from './e2e/support/browsers.ts';

const port = process.env.PORT ?? '4173';
// A sub-path, since the site must work from any.
const baseURL = `http://127.0.0.1:${port}/tools/robots/`;

/** This channel drives a stock Firefox over WebDriver BiDi. */
const firefox = (firefoxUserPrefs = {}): Project['use'] => ({
  browserName: 'firefox',
  channel: 'moz-firefox',
  launchOptions: { executablePath: findOnPath(['firefox-esr', 'firefox']), firefoxUserPrefs },
});

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { baseURL, viewport: { width: 1440, height: 820 } },
  projects: [
    { name: 'chromium', use: { launchOptions: { executablePath: ensureChromium() } } },
    // Over BiDi a double click arrives as two single ones.
    { name: 'firefox', testIgnore: 'command*', grepInvert: /, dark,|double click/, use: firefox() },
    // Over BiDi a test cannot choose the colour scheme, so the dark ones get a browser that prefers it.
    { name: 'firefox-dark', grep: /, dark,/, use: firefox({ 'layout.css.prefers-color-scheme.content-override': 0 }) },
  ],
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${port} --strictPort --base /tools/robots/`,
    url: baseURL,
    // Killed outright, Vite leaves a lock behind that can stop the next run.
    gracefulShutdown: { signal: 'SIGTERM', timeout: 10_000 },
  },
});
