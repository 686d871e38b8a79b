import { useEffect, useMemo } from "preact/hooks";
import { useApp } from "../app.js";

/** A worker that lives as long as the component. */
export function useLane() {
  const { engine } = useApp();
  const lane = useMemo(() => engine.newLane(), [engine]);
  useEffect(() => () => lane.close(), [lane]);
  return lane;
}
