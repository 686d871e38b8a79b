/** @import { Language } from "./language.js" */
import { cpp, PARTS } from "./cpp.js";
import { python } from "./python.js";

/** @type {Language[]} */
export const LANGUAGES = [cpp, python];

/** The toolchains come only with a hosted copy of the page. */
export const mayHaveCompiler = PARTS.length > 0 && location.protocol.startsWith("http");
