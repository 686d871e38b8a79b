import { Redo2, Undo2 } from "lucide-preact";
import { say } from "../words/say.js";
import { useApp } from "./context.js";
import { IconButton } from "./controls/IconButton.jsx";

/** Undo, or with `redo` Redo. @param {{ redo?: boolean }} props */
export function HistoryButton({ redo }) {
  const { session } = useApp();
  return (
    <IconButton
      icon={redo ? Redo2 : Undo2}
      label={say(redo ? "page.redo" : "page.undo")}
      disabled={!(redo ? session.canRedo : session.canUndo).value}
      onClick={() => session.step(redo ? 1 : -1)}
    />
  );
}
