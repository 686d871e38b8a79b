/** @import { ComponentChildren } from "preact" */
import { X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../app.js";
import { IconButton } from "./IconButton.jsx";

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
    <dialog ref={element} class={wide ? "wide" : ""} aria-label={title} onCancel={close}>
      <div class="spread">
        <h2>{title}</h2>
        <IconButton icon={X} label="Close" onClick={close} />
      </div>
      {children}
    </dialog>
  );
}
