import { useApp } from "../app.js";
import { Dialog } from "../controls/Dialog.jsx";
import { shortcutsFor } from "../shortcuts.js";

const COMMAND_KEY = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "Cmd" : "Ctrl";

export function ShortcutsDialog() {
  const { playing } = useApp();
  return (
    <Dialog title="Keyboard shortcuts" wide>
      <div class="shortcuts">
        {shortcutsFor(playing.value).map(([title, shortcuts]) => (
          <section key={title}>
            <h3>{title}</h3>
            {shortcuts.map(({ keys, does }) => (
              <p key={does} class="spread">
                {does}
                <span>
                  {keys.map((key) => (
                    <kbd key={key}>
                      {key.replace("Ctrl", COMMAND_KEY).replace(/^Arrow(?!s)/, "")}
                    </kbd>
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
