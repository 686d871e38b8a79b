/** @import { LucideIcon } from "lucide-preact" */
import { say } from "../../words/say.js";

/**
 * @param {object} props
 * @param {LucideIcon} props.icon
 * @param {string} props.label
 * @param {() => void} props.onClick
 * @param {string} [props.shortcut]
 * @param {boolean} [props.pressed]
 * @param {boolean} [props.disabled] It keeps the focus, which a truly disabled button would drop.
 */
export function IconButton({ icon: Icon, label, onClick, shortcut, pressed, disabled }) {
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      title={shortcut ? say("page.withShortcut", { label, shortcut }) : label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={disabled ? undefined : () => onClick()}
    >
      <Icon />
    </button>
  );
}
