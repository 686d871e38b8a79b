import { useEffect, useState } from "preact/hooks";
import { copyText } from "../../storage/clipboard.js";
import { say } from "../../words/say.js";

/**
 * Copies a text as soon as it appears, and shows it in case the browser refuses.
 * @param {{ label: string, text: string, rows: number }} props
 */
export function Copied({ label, text, rows }) {
  const [copied, setCopied] = useState(/** @type {boolean | undefined} */ (undefined));
  useEffect(() => {
    copyText(text).then(setCopied);
  }, [text]);
  return (
    <>
      <textarea
        aria-label={label}
        readOnly
        rows={rows}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <p role="status" class={copied ? "done" : ""}>
        {copied && say("page.copied")}
        {copied === false && say("page.copyByHand")}
      </p>
    </>
  );
}
