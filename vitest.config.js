import { defineConfig } from "vitest/config";

const HOUR = 3_600_000;

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "quick",
          include: ["tests/**/*.test.js"],
          exclude: ["tests/release/**"],
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: "release",
          include: ["tests/release/**/*.test.js"],
          fileParallelism: false,
          testTimeout: HOUR,
          hookTimeout: HOUR,
        },
      },
    ],
  },
});
