import { useApp } from "../ui/context.js";
import { Dialog } from "../ui/controls/Dialog.jsx";
import { say } from "../words/say.js";
import { shortcutsFor } from "./shortcuts.js";

const COMMAND_KEY = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "Cmd" : "Ctrl";

/** @type {Record<string, string>} */
const ARROW_CAPS = { ArrowLeft: "←", ArrowUp: "↑", ArrowRight: "→", ArrowDown: "↓" };

/** @param {string} key */
const capOf = (key) =>
  ARROW_CAPS[key] ??
  key
    .replace("Ctrl", COMMAND_KEY)
    .replace("Arrows", say("keys.arrows"))
    .replace("Space", say("keys.space"));

export function ShortcutsDialog() {
  const app = useApp();
  return (
    <Dialog title={say("keys.title")} wide>
      <div class="shortcuts">
        {shortcutsFor(app).map(({ title, shortcuts }, group) => (
          <section key={group}>
            <h3>{title}</h3>
            {shortcuts.map(({ keys, does }) => (
              <p key={keys[0]} class="spread">
                {does}
                <span>
                  {keys.map((key) => (
                    <kbd key={key}>{capOf(key)}</kbd>
                  ))}
                </span>
              </p>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
