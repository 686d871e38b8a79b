/** @import { Language } from "./language.js" */
import { cpp, PARTS } from "./cpp.js";

/** @type {Language[]} */
export const LANGUAGES = [cpp];

/** The toolchains come only with a hosted copy of the page. */
export const mayHaveCompiler = PARTS.length > 0 && location.protocol.startsWith("http");
