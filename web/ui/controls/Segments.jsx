/**
 * A row of buttons, of which one is on.
 * @template T
 * @param {object} props
 * @param {string} props.label
 * @param {T} props.value
 * @param {[T, string][]} props.options Each value with its title.
 * @param {(value: T) => void} props.onChange
 * @param {(value: T) => string | undefined} [props.objection] Why a value cannot be had. Its button
 *   still works, since `disabled` would keep the reason from a finger or a keyboard.
 */
export const Segments = ({ label, value, options, onChange, objection }) => (
  <fieldset class="segments" aria-label={label}>
    {options.map(([option, title]) => (
      <button
        key={option}
        type="button"
        aria-pressed={option === value}
        aria-disabled={Boolean(objection?.(option))}
        title={objection?.(option)}
        onClick={() => onChange(option)}
      >
        {title}
      </button>
    ))}
  </fieldset>
);
