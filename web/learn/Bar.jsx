import { Presentation } from "lucide-preact";
import { IconButton } from "../ui/controls/IconButton.jsx";
import { Timeline } from "../ui/timeline/Timeline.jsx";
import { say } from "../words/say.js";
import { usePlayback } from "./playback.js";
import { QuizBar } from "./QuizBar.jsx";
import "./bar.css";

/** Under the board: the timeline, or a quiz in its place. */
export function Bar() {
  const playback = usePlayback();
  if (playback.quiz.on.value) return <QuizBar />;
  return <Timeline player={playback}>{document.fullscreenEnabled && <FullScreen />}</Timeline>;
}

function FullScreen() {
  const toggle = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return (
    <span class="full-screen">
      <IconButton icon={Presentation} label={say("learn.fullScreen")} onClick={toggle} />
    </span>
  );
}
