import { Copy, Share } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { copyText } from "../storage/clipboard.js";
import { say } from "../words/say.js";
import { snippetOf } from "./offer.js";
import { QrCode } from "./QrCode.jsx";

/** Discord's limit on a message. */
const LONGEST_CHAT_MESSAGE = 2000;

/**
 * A link, or the snippet that embeds it, with each way to pass it on. It is copied as it appears.
 * @param {{ link: string, title: string, embeds: boolean }} props
 */
export function CopyBox({ link, title, embeds }) {
  const text = embeds ? snippetOf(link, title) : link;
  const [report, setReport] = useState({ text: "", copied: false });
  const copy = async () => setReport({ text, copied: await copyText(text) });
  useEffect(() => {
    copy();
  }, [text]);
  // Closing the sheet is no failure. If it cannot open, the clipboard is the next best thing.
  const send = () =>
    navigator.share({ title, url: link }).catch((error) => {
      if (error.name !== "AbortError") copy();
    });
  const hasSheet = !embeds && "share" in navigator;
  /** @param {{ currentTarget: { select(): void } }} event */
  const onFocus = (event) => event.currentTarget.select();
  const box = { readOnly: true, value: text, onFocus };
  const local =
    location.protocol === "file:" || ["localhost", "127.0.0.1"].includes(location.hostname);
  return (
    <>
      <div class="copy-box">
        <div class="ways">
          {embeds ? (
            <textarea aria-label={say("share.snippet")} rows={4} {...box} />
          ) : (
            <input aria-label={say("share.link")} {...box} />
          )}
          <div class="row">
            {hasSheet && (
              <button type="button" class="primary" onClick={send}>
                <Share /> {say("share.send")}
              </button>
            )}
            <button type="button" class={hasSheet ? "" : "primary"} onClick={copy}>
              <Copy /> {say("share.copy")}
            </button>
          </div>
          <span role="status" class={report.copied ? "done" : ""}>
            {report.text === text && say(report.copied ? "page.copied" : "page.copyByHand")}
          </span>
        </div>
        {!embeds && <QrCode link={link} />}
      </div>
      {!embeds && link.length > LONGEST_CHAT_MESSAGE && (
        <p class="problem">
          {say("share.long", { count: link.length, most: LONGEST_CHAT_MESSAGE })}
        </p>
      )}
      {local && <p class="hint">{say(embeds ? "share.localEmbed" : "share.local")}</p>}
    </>
  );
}
