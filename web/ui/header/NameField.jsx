import { messageOf, sentence } from "../../model/words.js";
import { useApp } from "../app.js";

export function NameField() {
  const app = useApp();
  const { editor, engine } = app;

  /** @param {string} name */
  function rename(name) {
    try {
      engine.quick.checkName(name);
      editor.edit((puzzle) => ({ ...puzzle, name }));
    } catch (error) {
      app.complain(sentence(messageOf(error)));
    }
  }

  return (
    <input
      type="text"
      class="name"
      aria-label="Name"
      readOnly={app.playing.value}
      placeholder="Untitled"
      value={editor.settled.value.name}
      onChange={(event) => rename(event.currentTarget.value.trim())}
      onKeyDown={(event) =>
        event.key === "Enter" && !event.isComposing && event.currentTarget.blur()
      }
    />
  );
}
