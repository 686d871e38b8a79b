/** @import { LucideIcon } from "lucide-preact" */
import { useEffect, useRef, useState } from "preact/hooks";

/** @typedef {{ icon: LucideIcon, label: string, run: () => void }} MenuItem */

/** @type {Record<string, number>} */
const STEPS = { ArrowDown: 1, ArrowUp: -1 };

/** A button that opens a list of rare actions. @param {{ icon: LucideIcon, label: string, groups: MenuItem[][] }} props */
export function Menu({ icon: Icon, label, groups }) {
  const [open, setOpen] = useState(false);
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const buttons = () => [...(root.current?.querySelectorAll("button") ?? [])];

  useEffect(() => {
    if (!open) return;
    buttons()[1]?.focus();
    /** @param {Event} event */
    const closeIfOutside = ({ target }) =>
      root.current?.contains(/** @type {Node} */ (target)) || setOpen(false);
    const events = ["pointerdown", "focusin"];
    for (const name of events) addEventListener(name, closeIfOutside, true);
    return () => {
      for (const name of events) removeEventListener(name, closeIfOutside, true);
    };
  }, [open]);

  function close() {
    setOpen(false);
    buttons()[0].focus();
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const items = buttons().slice(1);
    const at = items.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    if (event.key === "Escape") close();
    else if (STEPS[event.key]) items.at((at + STEPS[event.key]) % items.length)?.focus();
    else return;
    event.preventDefault();
  }

  return (
    <div class="menu" ref={root}>
      <button
        type="button"
        class="icon"
        aria-label={label}
        title={label}
        aria-haspopup="menu"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon />
      </button>
      {open && (
        <div role="menu" aria-label={label} onKeyDown={onKeyDown}>
          {groups.flatMap((items, group) => [
            group > 0 && <hr />,
            ...items.map((item) => (
              <button
                key={item.icon}
                type="button"
                role="menuitem"
                onClick={() => {
                  close();
                  item.run();
                }}
              >
                <item.icon />
                {item.label}
              </button>
            )),
          ])}
        </div>
      )}
    </div>
  );
}
