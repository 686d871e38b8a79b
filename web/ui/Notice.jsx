import { useSignalEffect } from "@preact/signals";
import { X } from "lucide-preact";
import { useApp } from "./app.js";
import { IconButton } from "./controls/IconButton.jsx";

const LINGER_MS = 5000;

/** A passing message. A problem stays until it is dismissed. */
export function Notice() {
  const { notice } = useApp();
  const dismiss = () => {
    notice.value = null;
  };
  useSignalEffect(() => {
    if (!notice.value || notice.value.problem) return;
    const timer = setTimeout(dismiss, LINGER_MS);
    return () => clearTimeout(timer);
  });
  return (
    <div class="notices" role="status">
      {notice.value && (
        <p class={notice.value.problem ? "notice trouble" : "notice"}>
          {notice.value.text}
          <IconButton icon={X} label="Dismiss" onClick={dismiss} />
        </p>
      )}
    </div>
  );
}
