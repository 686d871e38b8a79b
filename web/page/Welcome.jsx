/** @import { Playback } from "../learn/playback.js" */
/** @import { App } from "./app.js" */
import { Code, Gamepad2, Radar, X } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { galleryOf } from "../play/gallery.js";
import { playPack } from "../play/onward.js";
import { useApp } from "../ui/context.js";
import { IconButton } from "../ui/controls/IconButton.jsx";
import { prefer } from "../words/preferences.js";
import { say } from "../words/say.js";
import { enterMode } from "./enterMode.jsx";
import logo from "./logo.svg";
import "./welcome.css";

/** @param {App} app */
function watchSearch(app) {
  if (!enterMode(app, "learn")) return;
  /** @type {Playback} */ (app.mode.peek().controller).show({ view: "search" });
}

const WAYS_IN = /** @type {const} */ ([
  {
    way: "play",
    Icon: Gamepad2,
    run: (/** @type {App} */ app) => playPack(app, galleryOf(app.engine)[0]),
  },
  { way: "watch", Icon: Radar, run: watchSearch },
  { way: "check", Icon: Code, run: (/** @type {App} */ app) => enterMode(app, "code") },
]);

/** Says what Cornice is, and offers three ways in. It stays through drawing, since its going would move the board. */
export function Welcome() {
  const app = useApp();
  const { editor, session } = app;

  function close() {
    app.showsWelcome.value = false;
    prefer({ welcomed: true });
  }

  useLayoutEffect(() => {
    let last = editor.workspace.peek();
    return editor.workspace.subscribe((now) => {
      const replaced = now.id !== last.id && now !== session.placeholder;
      if (replaced || now.mode !== last.mode) close();
      last = now;
    });
  }, []);

  return (
    <section class="welcome" aria-label={say("welcome.title")}>
      <p class="brand" aria-hidden="true">
        <img src={logo} alt="" width="22" height="22" />
        {say("page.brand")}
      </p>
      <p class="purpose">{say("welcome.purpose")}</p>
      <div class="ways">
        {WAYS_IN.map(({ way, Icon, run }) => (
          <button
            key={way}
            type="button"
            onClick={() => {
              close();
              run(app);
            }}
          >
            <Icon /> {say(`welcome.${way}`)}
          </button>
        ))}
      </div>
      <IconButton icon={X} label={say("welcome.close")} onClick={close} />
    </section>
  );
}
