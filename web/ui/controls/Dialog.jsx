/** @import { ComponentChildren } from "preact" */

import { X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../../words/say.js";
import { useApp } from "../context.js";
import { isComposing } from "../typing.js";
import { IconButton } from "./IconButton.jsx";

/** An input method's Escape takes back the word, and must not close the dialog too. @param {KeyboardEvent} event */
function spareComposition(event) {
  if (isComposing(event) && (event.key === "Escape" || event.code === "Escape"))
    event.preventDefault();
}

/** @param {{ title: string, wide?: boolean, children: ComponentChildren }} props */
export function Dialog({ title, wide, children }) {
  const { dialog } = useApp();
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const shown = element.current;
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
    shown?.showModal();
    return () => {
      shown?.close();
      opener?.focus();
    };
  }, []);
  const close = () => {
    dialog.value = null;
  };
  return (
    <dialog
      ref={element}
      class={wide ? "wide" : ""}
      aria-label={title}
      onCancel={close}
      onKeyDown={spareComposition}
    >
      <div class="spread">
        <h2>{title}</h2>
        <IconButton icon={X} label={say("page.close")} onClick={close} />
      </div>
      {children}
    </dialog>
  );
}
