/** @import { App } from "../page/app.js" */
import { say } from "../words/say.js";

const LINKS = { manifest: "cornice.webmanifest", "apple-touch-icon": "cornice-192.png" };

/**
 * Makes a hosted page installable and able to open offline, and tells of a new release. From disk,
 * over plain HTTP or with no files beside it, the page goes on without.
 * @param {App} app
 */
export async function install(app) {
  const release = document.querySelector('meta[name="release"]')?.getAttribute("content");
  if (!release || location.protocol === "file:") return;
  const registration = await register((latest) => latest === release || offerRelease(app));
  if (!registration) return;
  for (const [rel, href] of Object.entries(LINKS)) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // The browser looks for a release only when a page loads, and an installed one stays open for days.
  addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/** @param {(release: string) => void} onRelease */
async function register(onRelease) {
  try {
    navigator.serviceWorker.onmessage = ({ data }) => data?.release && onRelease(data.release);
    return await navigator.serviceWorker.register("cornice-worker.js");
  } catch {
    return undefined;
  }
}

/** The page never reloads by itself, nor while work is unsaved. @param {App} app */
function offerRelease({ notices, session: { drafts } }) {
  async function run() {
    await drafts.flush();
    if (drafts.failure.peek()) notices.complain("release", say("release.unsaved"));
    else location.reload();
  }
  notices.offer("release", say("release.ready"), { label: say("release.reload"), run });
}
