/** @import { InputHTMLAttributes } from "preact" */
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { typedText } from "../../storage/typed.js";
import { say, sentence } from "../../words/say.js";
import { useApp } from "../context.js";
import { isComposing } from "../typing.js";

/** Lets what is half typed take effect before something else acts on the board. */
export function commitField() {
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement) focused.dispatchEvent(new Event("change"));
}

/**
 * A value that takes effect on Enter or on leaving the field, so that typing "40" does not pass
 * through 4. Escape takes the typing back. A refused value stays, to be mended.
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.value
 * @param {(input: HTMLInputElement) => void} props.onCommit Throws to refuse.
 * @param {boolean} [props.harmless] Half a value does no harm, so it takes effect if the page or
 *   the board is left. Any other is dropped, or it would stand beside a board that it is not true of.
 * @param {InputHTMLAttributes<HTMLInputElement>} props.input
 */
export function Field({ label, value, onCommit, harmless, input }) {
  const { notices, editor, session } = useApp();
  const topic = useId();
  const element = useRef(/** @type {HTMLInputElement | null} */ (null));
  const typed = typedText(`${editor.place.value} ${label} ${value}`, undefined);
  const [refused, setRefused] = useState(false);

  function show() {
    if (element.current) element.current.value = typed.peek() ?? value;
    setRefused(false);
    notices.clear(topic);
  }

  function reset() {
    typed.value = undefined;
    show();
  }

  function commit() {
    if (typed.peek() === undefined || !element.current) return;
    try {
      onCommit(element.current);
      // The new value follows, unless the edit was turned down.
      reset();
    } catch (error) {
      setRefused(true);
      notices.complain(topic, sentence(error));
    }
  }

  // The text is set here alone, so that no other change to the page can overwrite the typing.
  useLayoutEffect(() => {
    if (!harmless) return reset();
    show();
    commit();
  }, [typed]);
  useLayoutEffect(() => () => notices.clear(topic), []);
  useLayoutEffect(() => {
    function keep() {
      if (!harmless || typed.peek() === undefined) return;
      commit();
      session.drafts.flush();
    }
    const leavings = ["beforeunload", "pagehide", "visibilitychange"];
    for (const name of leavings) addEventListener(name, keep);
    return () => {
      for (const name of leavings) removeEventListener(name, keep);
    };
  });

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const { key } = event;
    if (isComposing(event)) return;
    if (key === "Escape") reset();
    if (key === "Enter") commit();
    if (key === "Escape" || (key === "Enter" && typed.peek() === undefined))
      element.current?.blur();
  }

  return (
    <input
      {...input}
      ref={element}
      aria-label={label}
      aria-invalid={refused}
      enterKeyHint="done"
      onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
      onChange={() => document.hasFocus() && commit()}
      onBlur={() => document.hasFocus() && commit()}
      onKeyDown={onKeyDown}
    />
  );
}

/**
 * @param {object} props
 * @param {string} props.label
 * @param {number | null} props.value Null switches the field off.
 * @param {number} props.min
 * @param {number} props.max
 * @param {(value: number) => void} props.onCommit
 * @param {boolean} [props.harmless]
 */
export function NumberField({ label, value, min, max, onCommit, harmless }) {
  /** @param {HTMLInputElement} input */
  function commit(input) {
    if (!input.checkValidity()) throw new Error(say("page.notWhole", { label, min, max }));
    onCommit(input.valueAsNumber);
  }
  return (
    <Field
      {...{ label, harmless }}
      value={String(value ?? "")}
      onCommit={commit}
      input={{ type: "number", inputMode: "numeric", required: true, min, max, disabled: !value }}
    />
  );
}
