/** @import { ComponentChildren } from "preact" */

/**
 * A labelled drop-down list.
 * @template {string} T
 * @param {object} props
 * @param {ComponentChildren} props.label
 * @param {T | ""} props.value
 * @param {[T, string][]} props.options Each value with its title.
 * @param {(value: T) => void} props.onChange
 * @param {boolean} [props.unlabelled] Its options say what it is, so the label is only read aloud.
 */
export function Choice({ label, value, options, onChange, unlabelled }) {
  return (
    <label class="choice">
      <span class={unlabelled ? "unseen" : ""}>{label}</span>
      <select
        value={value}
        onInput={(event) => onChange(/** @type {T} */ (event.currentTarget.value))}
      >
        {options.map(([option, title]) => (
          <option key={option} value={option}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}
