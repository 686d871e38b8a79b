import { defineConfig } from "@playwright/test";

const port = Number(process.env.TEST_PORT ?? 3009);

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "build/browser-tests",
  snapshotPathTemplate: "{testDir}/looks/{arg}{ext}",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "dot",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: `http://localhost:${port}/`,
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
    // The tests of hosting allow it. The rest would each pay for an installation.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM || undefined,
      args: ["--disable-background-networking"],
    },
  },
  // `./dev start` may be serving the same folder.
  webServer: { command: `vite preview --port ${port} --strictPort --bypass-lock`, port },
});
