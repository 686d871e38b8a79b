import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

export default defineConfig({
  plugins: [viteSingleFile()],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: { modulePreload: false },
  // Browsers refuse a module worker in a page that is opened from disk.
  worker: { format: "iife" },
  // The command's links point here by default.
  preview: { port: 3083 },
});
