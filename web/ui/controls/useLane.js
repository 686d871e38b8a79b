import { useEffect, useMemo } from "preact/hooks";
import { useApp } from "../context.js";

/** A worker that lives as long as the component. */
export function useLane() {
  const { engine } = useApp();
  const lane = useMemo(() => engine.newLane(), [engine]);
  useEffect(() => () => lane.close(), [lane]);
  return lane;
}
