// g++ works out a call's arguments from the right, and Clang from the left. Without optimisation
// each argument is one run of instructions just before the call, so the runs can change places.

/** @import { Instruction } from "./llvmText.js" */
import { callOf, labelOf, namesIn, resultOf, valueIn } from "./llvmText.js";

/** Room for one argument, which only that argument's instructions name. */
const TEMPORARY = /^%(ref|agg)\.tmp\d*$/;
/** Of the library's functions, only those that read input are taken to have an effect. */
const WITHOUT_EFFECT = /^@(llvm\.|_ZN?K?St(?!.*istream))/;

/** @param {Instruction} instruction */
function hasEffect(instruction) {
  const stored = /^store .*, ptr (\S+),/.exec(instruction.text)?.[1];
  const callee = callOf(instruction)?.callee;
  return stored ? !TEMPORARY.test(stored) : Boolean(callee) && !WITHOUT_EFFECT.test(callee ?? "");
}

/**
 * Where each name first appears, but for those that hold throughout the function. For a label that
 * is the first jump to it.
 * @param {Instruction[]} body
 */
function firstPlacesIn(body) {
  /** @type {Map<string, number>} */
  const places = new Map();
  for (const [at, instruction] of body.entries()) {
    if (instruction.text.includes(" = alloca ")) continue;
    const result = resultOf(instruction);
    const labels = instruction.text.match(/(?<=label )%[\w.-]+/g) ?? [];
    const temporaries = namesIn(instruction).filter((name) => TEMPORARY.test(name));
    for (const name of [result ?? [], labels, temporaries].flat()) {
      if (!places.has(name) && name !== "%this1") places.set(name, at);
    }
  }
  return places;
}

/**
 * Where the shortest run begins that ends before `end`, gives `value`, and needs nothing before it.
 * @param {Instruction[]} body
 * @param {Map<string, number>} places
 * @param {string} value
 * @param {number} end
 */
function startOfRun(body, places, value, end) {
  let start = places.get(value) ?? end;
  for (let at = end - 1; at >= start; at--) {
    const label = labelOf(body[at]);
    const isPhi = body[at].text.includes(" = phi ");
    // A phi may name the block in which the run begins.
    const text = isPhi ? body[at].text.replace(/%[\w.-]+ \]/g, "") : body[at].text;
    for (const name of label ? [`%${label}`] : namesIn({ text })) {
      start = Math.min(start, places.get(name) ?? start);
    }
  }
  return start;
}

/** The object of a method, or the stream of `<<`, comes first in g++ too. @param {string[]} operands */
function argumentsAmong(operands) {
  const given = operands.filter((operand) => !operand.includes(" sret("));
  const isObject = given[0]?.includes("dereferenceable(") && !TEMPORARY.test(valueIn(given[0]));
  return given.slice(isObject ? 1 : 0).map(valueIn);
}

/**
 * The runs of the call at `end`, the last argument's first. There are none if they overlap.
 * @param {Instruction[]} body
 * @param {Map<string, number>} places
 * @param {number} end
 */
function runsBefore(body, places, end) {
  const operands = callOf(body[end])?.operands ?? [];
  // Constants and variables need no instructions, nor does the temporary that a constructor fills.
  const values = argumentsAmong(operands).filter((value) => (places.get(value) ?? end) < end);
  const runs = [];
  for (const value of values.toReversed()) {
    const start = startOfRun(body, places, value, end);
    if (start >= end) return [];
    runs.push(body.slice(start, end));
    end = start;
  }
  return runs;
}

/**
 * @param {Instruction[]} given
 * @param {(instruction: Instruction) => string} sourceFrom The rest of its line.
 * @returns {{ body: Instruction[], lines: number[] }} `lines` has those of the calls that changed.
 */
export function withArgumentsFromTheRight(given, sourceFrom) {
  const body = [...given];
  const lines = [];
  let places = firstPlacesIn(body);
  for (const [at, call] of body.entries()) {
    // Between braces, the language fixes the order.
    if (!call.line || /^[\w\s:<>,=]*\{/.test(sourceFrom(call))) continue;
    const runs = runsBefore(body, places, at);
    const moved = runs.flat();
    if (runs.length < 2 || !moved.some(hasEffect)) continue;
    body.splice(at - moved.length, moved.length, ...moved);
    places = firstPlacesIn(body);
    lines.push(call.line);
  }
  return { body, lines };
}
