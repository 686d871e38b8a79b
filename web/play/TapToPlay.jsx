import { useEffect, useState } from "preact/hooks";
import { useApp } from "../ui/context.js";
import { say } from "../words/say.js";

/**
 * A swipe is a move, so a game would catch a finger that is scrolling past it. On a touch screen
 * this covers the board until it is tapped, and again once the reader has scrolled away.
 */
export function TapToPlay() {
  const { canvas } = useApp().stage;
  const [covers, setCovers] = useState(true);
  useEffect(() => {
    const watch = new IntersectionObserver((entries) => {
      if (!entries.at(-1)?.isIntersecting) setCovers(true);
    });
    watch.observe(canvas);
    return () => watch.disconnect();
  }, [canvas]);
  if (!covers) return null;
  return (
    <button type="button" class="tap-to-play" onClick={() => setCovers(false)}>
      <span>{say("embed.tap")}</span>
    </button>
  );
}
