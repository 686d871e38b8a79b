/** @import { RefObject } from "preact" */
import { useRef } from "preact/hooks";
import { say } from "../words/say.js";

/** @param {HTMLTextAreaElement} box @param {number} line From 1. */
export function selectLine(box, line) {
  const lines = box.value.split("\n");
  const index = Math.min(line, lines.length) - 1;
  const start = lines.slice(0, index).reduce((sum, text) => sum + text.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + lines[index].length);
  const lineHeight = Number.parseFloat(getComputedStyle(box).lineHeight);
  box.scrollTo(0, (index + 1) * lineHeight - box.clientHeight / 2);
  box.scrollIntoView({ block: "nearest" });
}

/**
 * A text box with numbered lines.
 * @param {object} props
 * @param {RefObject<HTMLTextAreaElement | null>} props.box
 * @param {string} props.text
 * @param {(text: string) => void} props.onEdit
 * @param {() => void} props.onReplace All of the text is about to be pasted over.
 * @param {(file: File) => void} props.onFile
 * @param {() => void} props.onSubmit
 */
export function SourceBox({ box, text, onEdit, onReplace, onFile, onSubmit }) {
  const numbers = useRef(/** @type {HTMLPreElement | null} */ (null));
  /** @param {DataTransfer | null} data */
  const takeFile = (data) => data?.files[0] && onFile(data.files[0]);
  return (
    <div class="source-box">
      <textarea
        ref={box}
        aria-label={say("program.source")}
        placeholder={say("program.placeholder")}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        value={text}
        onInput={(event) => onEdit(event.currentTarget.value)}
        onDrop={(event) => takeFile(event.dataTransfer)}
        onPaste={({ clipboardData, currentTarget: { selectionStart, selectionEnd, value } }) => {
          if (!clipboardData?.getData("text/plain").includes("\n")) takeFile(clipboardData);
          else if (selectionEnd - selectionStart === value.length) onReplace();
        }}
        onKeyDown={({ key, ctrlKey, metaKey }) =>
          key === "Enter" && (ctrlKey || metaKey) && onSubmit()
        }
        onScroll={(event) => numbers.current?.scrollTo(0, event.currentTarget.scrollTop)}
      />
      <pre ref={numbers} aria-hidden="true">
        {text
          .split("\n")
          .map((_, index) => index + 1)
          .join("\n")}
      </pre>
    </div>
  );
}
