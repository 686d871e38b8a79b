// Undoes what blogs, word processors and encodings do to source. Every line keeps its number.

/** In Shift JIS that backslash is half of a character, and would swallow the next line. */
const HALF_A_CHARACTER = /\\$(?<=\/\/.*\P{ASCII}\\)/gmu;

/** Fewer lines than this may start with 1, 2, 3 by chance, as in a table. */
const LEAST_NUMBERED_SHARE = 1 / 2;

/** Copied from a blog, each line may start with its own number. Other lines may come along. @param {string} source */
function withoutLineNumbers(source) {
  const lines = source.split("\n");
  const filled = lines.flatMap((line, at) =>
    line.trim() ? { at, number: Number.parseInt(line, 10) } : [],
  );
  const numbered = filled.filter(
    ({ number }, place) =>
      filled[place - 1]?.number === number - 1 || filled[place + 1]?.number === number + 1,
  );
  if (numbered.length <= LEAST_NUMBERED_SHARE * filled.length) return source;
  for (const { at } of numbered) lines[at] = lines[at].replace(/^\s*\d+[.:]?/, "");
  // The gap after the numbers would be an indent to Python.
  const gap = Math.min(...numbered.map(({ at }) => lines[at].search(/\S/)).filter((at) => at >= 0));
  for (const { at } of numbered) lines[at] = lines[at].slice(gap);
  return lines.join("\n");
}

/** @param {string} source */
export const tidied = (source) =>
  withoutLineNumbers(
    source
      .replace(/\r\n?/g, "\n")
      .replace(HALF_A_CHARACTER, "")
      .replace(/\p{Zs}/gu, " ")
      .replace(/\p{Cf}|[^\P{Cc}\n\t]/gu, ""),
  );
