import { figure } from "../../model/words.js";
import { useApp } from "../app.js";

/**
 * A whole number that takes effect on Enter or on leaving the field, so that typing "40" does not
 * pass through 4.
 * @param {object} props
 * @param {string} props.label
 * @param {number | null} props.value
 * @param {number} props.min
 * @param {number} props.max
 * @param {(value: number) => void} props.onCommit
 * @param {boolean} [props.disabled]
 */
export function NumberField({ label, value, min, max, onCommit, disabled }) {
  const app = useApp();
  /** @param {HTMLInputElement} input */
  function commit(input) {
    if (input.checkValidity()) return onCommit(input.valueAsNumber);
    app.complain(`${label} must be a whole number from ${min} to ${figure(max)}.`);
    input.value = String(value ?? "");
  }
  return (
    <input
      type="number"
      aria-label={label}
      required
      {...{ min, max, disabled, value: value ?? "" }}
      onChange={(event) => commit(event.currentTarget)}
    />
  );
}
