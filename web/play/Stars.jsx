import { Star } from "lucide-preact";
import { say } from "../words/say.js";
import { MOST_STARS } from "./scores.js";

/** @param {{ count: number }} props */
export const Stars = ({ count }) => (
  <span class="stars" role="img" aria-label={say("play.stars", { count })}>
    {Array.from({ length: MOST_STARS }, (_, at) => (
      <Star key={at} class={at < count ? "earned" : ""} />
    ))}
  </span>
);

/** The stars that a pack has earned, of those that it could. @param {{ count: number, levels: number }} props */
export const StarTotal = ({ count, levels }) => (
  <span class="stars">
    <Star class="earned" /> {say("levels.stars", { count, most: levels * MOST_STARS })}
  </span>
);
