// Tells which language a source is in, before anything is downloaded for it.

/** Each is a line that hardly any other language has. The first that is found decides. */
const SIGNS = /** @type {const} */ ([
  ["cpp", /^[\s\d.:]*#\s*include\s*[<"]|\busing\s+namespace\s+std\b/m],
  ["Java", /^\s*import\s+javax?\.|\bstatic\s+void\s+main\s*\(\s*(final\s+)?String/m],
  ["C#", /^\s*using\s+System\b|\bstatic\s+void\s+Main\s*\(/m],
  ["Go", /^package\s+main\b/m],
  ["Rust", /\bfn\s+main\s*\(/],
  ["Kotlin", /\bfun\s+main\s*\(/],
  ["Pascal", /^\s*end\.\s*$/im],
  ["JavaScript", /\bconsole\.log\(|\brequire\(["']/],
  ["Ruby", /\bgets\.(split|chomp|to_i)\b/],
  ["Haskell", /^main\s*(::\s*IO|=\s*do)\b/m],
  ["cpp", /\bmain\s*\([^)]*\)\s*\{/],
  [
    "python",
    /^[\s\d]*(def \w+\(.*\).*:|import \w|from [\w.]+ import |for .* in .*:|while .*:\s*$|print\()|\binput\(\)/m,
  ],
]);

/**
 * @param {string} source
 * @returns {{ id?: "cpp" | "python", other?: string }} The `id` of a language that runs here, or the
 *   name of some `other`, or neither.
 */
export function recognised(source) {
  const [name] = SIGNS.find(([, sign]) => sign.test(source)) ?? [];
  return name === "cpp" || name === "python" ? { id: name } : { other: name };
}
