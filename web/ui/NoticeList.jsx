import { X } from "lucide-preact";
import { say } from "../words/say.js";
import { useApp } from "./context.js";
import { IconButton } from "./controls/IconButton.jsx";

export function NoticeList() {
  const { notices } = useApp();
  return (
    <div class="notices" role="status">
      {notices.shown.value.map(({ topic, text, problem, action }) => (
        <p key={topic} class={problem ? "notice trouble" : "notice"}>
          {text}
          {action && (
            <button type="button" class="primary" onClick={action.run}>
              {action.label}
            </button>
          )}
          <IconButton icon={X} label={say("page.dismiss")} onClick={() => notices.clear(topic)} />
        </p>
      ))}
    </div>
  );
}
