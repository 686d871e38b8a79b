/** @import { ComponentChildren } from "preact" */

/**
 * A labelled drop-down list.
 * @template {string} T
 * @param {object} props
 * @param {ComponentChildren} props.label
 * @param {T | ""} props.value
 * @param {[T, string][]} props.options Each value with its title.
 * @param {(value: T) => void} props.onChange
 */
export function Choice({ label, value, options, onChange }) {
  return (
    <label class="choice">
      <span>{label}</span>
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
