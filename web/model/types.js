// The types of the library's values, which Embind writes from the declarations in wasm/.
export * from "../../wasm/generated/glue.js";

/** @typedef {keyof import("../../wasm/generated/glue.js").Walks} Hand */
