import { useEffect, useState } from "preact/hooks";

/**
 * Runs `work` whenever `inputs` change. Until it ends there is only `stale`, the value before.
 * @template T
 * @param {() => Promise<T | undefined> | undefined} work
 * @param {unknown[]} inputs
 * @returns {{ value?: T, error?: Error, stale?: T }}
 */
export function useResult(work, inputs) {
  const [ended, setEnded] = useState({
    inputs: /** @type {unknown[]} */ ([]),
    result: /** @type {{ value?: T }} */ ({}),
  });
  useEffect(() => {
    let wanted = true;
    /** @param {{ value?: T, error?: Error }} result */
    const end = (result) => wanted && setEnded({ inputs, result });
    work()?.then(
      (value) => end({ value }),
      (error) => end({ error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return inputs.every((input, index) => input === ended.inputs[index])
    ? ended.result
    : { stale: ended.result.value };
}
