import { useEffect, useState } from "preact/hooks";

/**
 * Runs `work` whenever `inputs` change. Both fields are missing until it ends.
 * @template T
 * @param {() => Promise<T | undefined> | undefined} work
 * @param {unknown[]} inputs
 * @returns {{ value?: T, error?: Error }}
 */
export function useResult(work, inputs) {
  const [ended, setEnded] = useState({ inputs: /** @type {unknown[]} */ ([]), result: {} });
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
  return inputs.every((input, index) => input === ended.inputs[index]) ? ended.result : {};
}
