import { toSvgPath } from "lean-qr/extras/svg";
import { generate } from "lean-qr/nano";
import { useMemo, useState } from "preact/hooks";
import { say } from "../words/say.js";

/** The blank modules that a scanner needs on each side. */
const MARGIN = 4;

/** Nothing if the link is too long for the largest code. @param {string} link */
function codeOf(link) {
  try {
    return generate(link);
  } catch {
    return undefined;
  }
}

/** A press enlarges it, for a dense code or a classroom. @param {{ link: string }} props */
export function QrCode({ link }) {
  const [large, setLarge] = useState(false);
  const code = useMemo(() => codeOf(link), [link]);
  if (!code) return null;
  const side = code.size + 2 * MARGIN;
  return (
    <button
      type="button"
      class="qr"
      aria-pressed={large}
      title={say("share.enlarge")}
      onClick={() => setLarge(!large)}
    >
      <svg
        viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`}
        role="img"
        aria-label={say("share.qr")}
      >
        <path d={toSvgPath(code)} />
      </svg>
    </button>
  );
}
