/** @import { LucideIcon } from "lucide-preact" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** @typedef {{ icon: LucideIcon, label: string, run: () => void }} MenuItem */

/** @type {Record<string, number>} */
const STEPS = { ArrowDown: 1, ArrowUp: -1 };

/** A button that opens a list of rare actions. @param {{ icon: LucideIcon, label: string, caption?: string, groups: MenuItem[][] }} props */
export function Menu({ icon: Icon, label, caption, groups }) {
  const [open, setOpen] = useState(false);
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const buttons = () => [...(root.current?.querySelectorAll("button") ?? [])];

  useLayoutEffect(() => {
    if (open) buttons()[1]?.focus();
  }, [open]);

  function close() {
    setOpen(false);
    buttons()[0].focus();
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const items = buttons().slice(1);
    const at = items.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    if (event.key === "Escape" || event.key === "Tab") close();
    else if (STEPS[event.key]) items.at((at + STEPS[event.key]) % items.length)?.focus();
    else return;
    event.preventDefault();
  }

  return (
    <div class="menu" ref={root}>
      <button
        type="button"
        class={caption ? "captioned" : "icon"}
        aria-label={label}
        title={label}
        aria-haspopup="menu"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon />
        {caption && <span>{caption}</span>}
      </button>
      {/* It takes the press that closes the menu, which must not reach the board. */}
      {open && (
        <div class="outside-menu" aria-hidden="true" onClick={close} onPointerCancel={close} />
      )}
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
