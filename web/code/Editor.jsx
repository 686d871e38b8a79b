/** @import { SourceEditor } from "../editor/editor.js" */

import { computed, effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keyOf } from "../storage/program.js";
import { useResult } from "../ui/controls/useResult.js";
import { say } from "../words/say.js";
import { useCode } from "./code.js";
import { loadEditor } from "./loadEditor.js";
import { remarksOf, remarkText } from "./remarks.js";

/** The source on show. Where the editor cannot be had, a plain box serves. */
export function Editor() {
  const code = useCode();
  const { value: loaded, error } = useResult(loadEditor, []);

  /** Before the editor, which would insert the file's name or misread its bytes. @param {Event} event @param {DataTransfer | null} data */
  function takeFile(event, data) {
    const file = data?.files[0];
    if (!file || data.getData("text/plain").includes("\n")) return;
    event.preventDefault();
    event.stopPropagation();
    code.openFile(file);
  }

  return (
    <div
      class="editor"
      onDropCapture={(event) => takeFile(event, event.dataTransfer)}
      onPasteCapture={(event) => takeFile(event, event.clipboardData)}
    >
      {loaded && <RichEditor Loaded={loaded.SourceEditor} />}
      {error && (
        <textarea
          aria-label={say("program.source")}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={code.sources.source.value}
          onInput={(event) => code.edit(event.currentTarget.value)}
        />
      )}
    </div>
  );
}

/** @param {{ Loaded: typeof SourceEditor }} props */
function RichEditor({ Loaded }) {
  const code = useCode();
  const host = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const { slot, source } = code.sources;
    const editor = new Loaded(/** @type {HTMLDivElement} */ (host.current), {
      onEdit: (text) => code.edit(text),
      onReplace: (text) => code.replace(text),
    });
    const name = computed(() => keyOf(slot.value));
    code.wantedLine.value = undefined;
    const stops = [
      // Each source has a state of its own, which needs the labels anew.
      effect(() => {
        editor.show(name.value, source.value, code.language.value.id);
        editor.describe({
          "aria-label": say("program.source"),
          "aria-description": say("program.wayOut"),
        });
      }),
      effect(() => {
        const reports = [code.checked.value, code.ran.value];
        const current = reports.filter((report) => report?.source === source.peek());
        editor.mark(current.flatMap(remarksOf).flatMap(markOf));
      }),
      effect(() => {
        const line = code.watcher.line.value;
        editor.light(code.ran.value?.source === source.value ? line : undefined);
      }),
      // On a phone, the editor must first come back on show.
      code.wantedLine.subscribe(
        (wanted) => wanted && requestAnimationFrame(() => editor.goToLine(wanted.line)),
      ),
    ];
    return () => {
      for (const stop of stops) stop();
      editor.destroy();
    };
  }, [code]);
  return <div ref={host} lang="en" />;
}

/** @param {ReturnType<typeof remarksOf>[number]} remark */
const markOf = (remark) =>
  remark.line ? [{ line: remark.line, severity: remark.severity, text: remarkText(remark) }] : [];
