// What the editor, the check and the report know of a programming language.

/** @import { Ending, HuntRequest } from "../../model/types.js" */
/** @import { Rewritten } from "../watch/rewriting.js" */
/** @import { Toolchain } from "./toolchain.js" */

/**
 * Something said about a source or a run.
 * @typedef {object} Remark
 * @property {"error" | "warning"} severity
 * @property {number} [line] From 1.
 * @property {RemarkKind} [kind] One that the page words for itself, from `args`.
 * @property {Record<string, string | number>} [args]
 * @property {string} [text] Without a kind: the compiler's or the interpreter's own English.
 */

/** @typedef {KindOf<keyof typeof import("../../words/en/remarks.js").default>} RemarkKind */
/** @template Key @typedef {Key extends `remark.${infer Kind}` ? Kind : never} KindOf */

/** @typedef {Omit<HuntRequest, "stage"> & { errorBytes?: number }} Request An input, and the limits of its run. */

/**
 * What a program did with an input.
 * @typedef {object} Run
 * @property {Ending} ending
 * @property {number} [status] If it exited.
 * @property {string} output
 * @property {string} errors Its standard error.
 * @property {number} seconds
 * @property {number} [memoryBytes] At its peak, where the language can tell.
 * @property {number} [depth] Of its calls, if the browser allowed no more.
 * @property {Remark} [fault] What ended it, and where.
 * @property {Remark[]} warnings What it did wrong and lived through.
 */

/**
 * @typedef {object} Program
 * @property {(request: Request, cancelled: AbortSignal) => Promise<Run>} run
 * @property {(mends: (variant: Program) => Promise<boolean>, cancelled: AbortSignal) => Promise<Remark | undefined>} [explain]
 *   Looks for the cause of a failure in the language itself. It offers variants of the program that
 *   each forgive one thing, and names the one that `mends` the failure.
 */

/**
 * @typedef {object} Prepared
 * @property {Remark[]} diagnostics
 * @property {Program} [program] Absent if there is an error.
 */

/**
 * @typedef {object} Language
 * @property {"cpp" | "python"} id
 * @property {string} name
 * @property {Toolchain<any>} toolchain What must be downloaded and started first.
 * @property {number} secondsForABoard What a run may take here, where a judge would allow one.
 * @property {(source: string, cancelled: AbortSignal) => Promise<Prepared>} prepare
 * @property {(source: string) => Promise<Rewritten>} watched A copy that reports its tables.
 */

export {};
