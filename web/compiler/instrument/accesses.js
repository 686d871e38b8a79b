// Checks each division, read and write of the program's own text. It goes back from the access to the indices
// that led there, so an address that is only computed is never checked.

/** @import { Instruction } from "./llvmText.js" */
import { callOf, listIn, resultOf, valueIn } from "./llvmText.js";

/** As in `support/checks.c`. */
const [READ, WRITE, INDEX_AGAIN] = [0, 1, 2];
/** Address 0 is ordinary memory in WebAssembly. No object lies below this one. */
const LOWEST_ADDRESS = 65536;

const READS_INPUT = /^@(\w*scanf\w*|f?gets|_ZNSt3__2.*(rs|getline).*istream|.*istream.*(rs|get))/;
const VECTOR_INDEX = /^@_ZNK?St3__26vectorI\w+EixB/;
const STRING_INDEX = /^@_ZNK?St3__212basic_stringI\w+EixB/;

/** The addresses that an instruction uses, each with how. @param {Instruction} instruction @returns {[string, number][]} */
function accessesOf(instruction) {
  const [, verb, address] = /(load|^store) .*, ptr (%\S+), align/.exec(instruction.text) ?? [];
  if (verb) return [[address, verb === "store" ? WRITE : READ]];
  const { callee = "", operands = [] } = callOf(instruction) ?? {};
  /** @param {string} operand @param {number} place */
  function useOf(operand, place) {
    if (!/^ptr .*%\S+$/.test(operand)) return undefined;
    if (callee.startsWith("@llvm.mem")) return place === 0 ? WRITE : READ;
    if (READS_INPUT.test(callee)) return WRITE;
    if (VECTOR_INDEX.test(callee) || STRING_INDEX.test(callee)) return INDEX_AGAIN;
    return operand.includes("dereferenceable(") ? READ : undefined;
  }
  return operands.flatMap((operand, place) => {
    const use = useOf(operand, place);
    return use === undefined ? [] : [/** @type {[string, number]} */ ([valueIn(operand), use])];
  });
}

/** @param {Instruction[]} body */
export function withCheckedAccesses(body) {
  const definitions = new Map(body.map((instruction) => [resultOf(instruction), instruction]));
  let count = 0;

  /** @param {string} condition @param {string} call */
  function callIf(condition, call) {
    const name = `check.${count++}`;
    return [
      `%${name} = ${condition}`,
      `br i1 %${name}, label %${name}.fails, label %${name}.done`,
      `${name}.fails:`,
      `call void ${call}`,
      `br label %${name}.done`,
      `${name}.done:`,
    ];
  }

  /** @param {string} address @param {number} use @returns {string[]} */
  function checksOf(address, use) {
    const definition = definitions.get(address) ?? { text: "" };
    const call = callOf(definition);
    if (call && VECTOR_INDEX.test(call.callee)) {
      const bytesEach = /dereferenceable\((\d+)\)/.exec(definition.text)?.[1];
      const operands = `${call.operands.join(", ")}, i32 ${bytesEach}, i32 ${use}`;
      return [`call void @cornice_check_vector(${operands})`];
    }
    if (definition.text.includes(" = load ")) {
      const isNull = `icmp ult ptr ${address}, inttoptr (i32 ${LOWEST_ADDRESS} to ptr)`;
      return callIf(isNull, "@cornice_null_pointer()");
    }
    const step = / = getelementptr (?:inbounds |nuw )*(.*)/.exec(definition.text)?.[1];
    if (!step) return [];
    const [type, from, ...indices] = listIn(step);
    const base = valueIn(from);
    // From the start of one row, a pointer may rightly go on through the whole array.
    if (indices.length === 1 && /^%arraydecay/.test(base)) return [];
    const size =
      indices.length === 2
        ? /^\[([1-9]\d*) x /.exec(type)?.[1]
        : / = alloca .*, i32 (%\S+),/.exec(definitions.get(base)?.text ?? "")?.[1];
    const index = indices.at(-1);
    const before = checksOf(base, use);
    if (!size || (indices.length === 2 && index === "i32 0")) return before;
    const outside = `@cornice_outside(${index}, i32 ${size}, i32 ${use})`;
    return [...before, ...callIf(`icmp uge ${index}, ${size}`, outside)];
  }

  /** Some builds of Chromium end the whole tab on the trap that would follow. @param {string} address */
  function withinMemory(address) {
    if (!/ = (getelementptr|load|call|phi) /.test(definitions.get(address)?.text ?? "")) return [];
    const name = `%address.${count++}`;
    return [
      `${name} = ptrtoint ptr ${address} to i32`,
      `${name}.page = lshr i32 ${name}, 16`,
      `${name}.pages = call i32 @llvm.wasm.memory.size.i32(i32 0)`,
      ...callIf(
        `icmp uge i32 ${name}.page, ${name}.pages`,
        "@cornice_misused(ptr @cornice_address)",
      ),
    ];
  }

  return body.flatMap((instruction) => {
    const checks = accessesOf(instruction).flatMap(([address, use]) => [
      ...checksOf(address, use),
      ...withinMemory(address),
    ]);
    // The trap would come too, but the division may by then have moved to another line.
    const [, type, divisor] =
      / = [su](?:div|rem) (i\d+) \S+, (%\S+|0)$/.exec(instruction.text) ?? [];
    if (divisor) {
      checks.push(
        ...callIf(`icmp eq ${type} ${divisor}, 0`, "@cornice_misused(ptr @cornice_division)"),
      );
    }
    return [...checks.map((text) => ({ text, line: instruction.line })), instruction];
  });
}
