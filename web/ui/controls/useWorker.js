import { useEffect, useMemo } from "preact/hooks";
import { useApp } from "../context.js";

/** A worker that lives as long as the component. */
export function useWorker() {
  const { engine } = useApp();
  const worker = useMemo(() => engine.newWorker(), [engine]);
  useEffect(() => () => worker.close(), [worker]);
  return worker;
}
