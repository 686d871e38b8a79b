// Reads and writes the LLVM text that the pinned Clang makes without optimisation.

import { PROGRAM } from "../dialect.js";

/**
 * An instruction, or the label that begins a block.
 * @typedef {object} Instruction
 * @property {string} text Without its metadata.
 * @property {number} [line] In the source.
 * @property {number} [column] In bytes from 1.
 * @property {number} [loopLine] Of a loop's jump backwards: where that loop begins.
 * @property {boolean} [fillsUnset] It fills a local that the source leaves unset.
 */

/**
 * @typedef {object} Routine
 * @property {string} header
 * @property {Instruction[]} body
 * @property {number} [line] Only if it is the program's own, and not the library's.
 */

const ROUTINE = /^(define .*?)(?: !dbg (!\d+))? \{\n([\s\S]*?)^\}$/gm;
/** The cases of a `switch` go on over further lines. */
const INSTRUCTION = /^ {2}switch [^\]]*\].*|^.+/gm;
const METADATA = /, ![\w.]+ !\d+/g;

/** @param {Instruction} instruction */
export const labelOf = ({ text }) => /^([^\s:]+):/.exec(text)?.[1];

/** The value that it defines. @param {Instruction} instruction */
export const resultOf = ({ text }) => /^(%\S+) = /.exec(text)?.[1];

/** The values, labels and types that it names, but for its result. @param {Instruction} instruction @returns {string[]} */
export const namesIn = ({ text }) => text.replace(/^%\S+ = /, "").match(/%[\w.$-]+/g) ?? [];

/** The last word of an operand such as `ptr noundef %x`. @param {string} operand */
export const valueIn = (operand) => operand.slice(operand.lastIndexOf(" ") + 1);

/** Splits at the commas outside brackets, up to a bracket that closes the list. @param {string} text */
export function listIn(text) {
  const items = [""];
  let depth = 0;
  for (const character of text) {
    if ("([{<".includes(character)) depth++;
    if (")]}>".includes(character) && --depth < 0) break;
    if (character === "," && depth === 0) items.push("");
    else items[items.length - 1] += character;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

/** @param {Instruction} instruction */
export function callOf({ text }) {
  const [start, callee] = /^(?:%\S+ = )?call .*? ([@%][\w.$]+)\(/.exec(text) ?? [];
  return start ? { callee, operands: listIn(text.slice(start.length)) } : undefined;
}

/** Gives about how many bytes a type of that text takes. It counts no padding. @param {string} code */
export function sizesIn(code) {
  const structs = new Map(
    [...code.matchAll(/^(%.+?) = type (.*)/gm)].map(([, name, fields]) => [name, fields]),
  );
  /** @param {string} type @returns {number} */
  function bytesOf(type) {
    const [, count, element] = /^\[(\d+) x (.*)\]$/.exec(type) ?? [];
    if (element) return Number(count) * bytesOf(element);
    const fields = /^<?\{(.*)/.exec(structs.get(type) ?? type)?.[1];
    if (fields) return listIn(fields).reduce((sum, field) => sum + bytesOf(field), 0);
    const bits = { double: 64, fp128: 128 }[type] ?? Number(/^i(\d+)$/.exec(type)?.[1] ?? 32);
    return Math.ceil(bits / 8);
  }
  return bytesOf;
}

/** Looks up places in the line tables. @param {string} code */
function lineTablesOf(code) {
  const nodes = new Map([...code.matchAll(/^(!\d+) = (.*)/gm)].map(([, id, node]) => [id, node]));
  /** @param {string} id @param {string} name */
  const field = (id, name) => nodes.get(id)?.match(`\\b${name}: ([^,)]+)`)?.[1] ?? "";
  /** @param {string} id @returns {{ line: number, column: number }} */
  const placeOf = (id) =>
    field(id, "inlinedAt")
      ? placeOf(field(id, "inlinedAt"))
      : { line: Number(field(id, "line")), column: Number(field(id, "column")) };
  return {
    placeOf,
    /** A loop's node names itself, and then its start. @param {string} id */
    startOfLoop: (id) => placeOf(nodes.get(id)?.match(/!\d+/g)?.[1] ?? "").line,
    /** @param {string} id */
    isOwn: (id) => field(field(id, "file"), "filename").endsWith(`${PROGRAM}"`),
  };
}

/** LLVM wants numbered values in order, which they may not be once instructions have moved. @param {string} text */
const withNamedValues = (text) => text.replace(/%(\d+)\b/g, "%v.$1").replace(/^(\d+):/gm, "v.$1:");

/**
 * Calls `visit` for each instruction that leaves a block, with that block's label.
 * @param {Instruction[]} body
 * @param {(jump: Instruction, label: string) => void} visit
 */
function forEachJump(body, visit) {
  let label = "";
  for (const instruction of body) {
    label = labelOf(instruction) ?? label;
    if (/^(br|switch) /.test(instruction.text)) visit(instruction, `%${label}`);
  }
}

/**
 * A `phi` names the blocks that jump to it, and a change may have put those jumps in other blocks.
 * @param {Instruction[]} before
 * @param {Instruction[]} after
 */
function mendPhis(before, after) {
  const [wasIn, renamed] = [new Map(), new Map()];
  forEachJump(before, (jump, label) => wasIn.set(jump, label));
  forEachJump(after, (jump, label) => renamed.set(wasIn.get(jump), label));
  for (const phi of after.filter(({ text }) => text.includes(" = phi "))) {
    phi.text = phi.text.replace(/%[\w.-]+(?= \])/g, (label) => renamed.get(label) ?? label);
  }
}

/**
 * Rewrites each function, and drops the line tables. `change` may add blocks and move instructions.
 * @param {string} code With line tables.
 * @param {(routine: Routine) => Routine} change
 */
export function withRoutines(code, change) {
  const tables = lineTablesOf(code);
  /** @param {string} row @param {boolean} own @returns {Instruction} */
  function instructionOf(row, own) {
    const [place, loop] = [/!dbg (!\d+)/.exec(row)?.[1], /!llvm\.loop (!\d+)/.exec(row)?.[1]];
    return {
      text: row
        .replace(METADATA, "")
        .replace(/ +; preds.*/, "")
        .trim(),
      ...(own && place && tables.placeOf(place)),
      loopLine: own && loop ? tables.startOfLoop(loop) : undefined,
      fillsUnset: row.includes("!annotation"),
    };
  }
  return code.replace(/^!.*\n/gm, "").replace(ROUTINE, (_, head, id, rows) => {
    const own = Boolean(id) && tables.isOwn(id);
    const before = (withNamedValues(rows).match(INSTRUCTION) ?? []).map((row) =>
      instructionOf(row, own),
    );
    const line = own ? tables.placeOf(id).line : undefined;
    const { header, body } = change({ header: withNamedValues(head), body: [...before], line });
    if (own) mendPhis(before, body);
    return `${header} {\n${body.map(({ text }) => text).join("\n")}\n}`;
  });
}
