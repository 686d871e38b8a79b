// The commands that turn C or C++ into a WebAssembly program. The build runs them too.

/** @import { Command, Tree } from "@yowasp/clang" */

/** @typedef {"c" | "c++"} Language */

/** Room for more than any judge's stack. The runner holds a program to the problem's limits. */
export const STACK_BYTES = 16 * 2 ** 20;
const MEMORY_BYTES = 2 ** 31;

/** The C files of `support/`, which the build compiles. */
export const OBJECTS = ["checks", "margin", "runtime"];

const words = (/** @type {string} */ text) => text.trim().split(/\s+/);

const TARGET = words(`
  clang -cc1 -triple wasm32-unknown-wasip1 -mrelocation-model static -fno-caret-diagnostics`);

/** The code is not optimised, so a program with undefined behaviour does what its author saw. */
const COMMON = words(`
  -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1
  -fgnuc-version=4.2.1 -fwrapv -fno-strict-return -fno-finite-loops -mconstructor-aliases
  -DONLINE_JUDGE -D_GNU_SOURCE -D_WASI_EMULATED_PROCESS_CLOCKS -Wno-everything`);

const DIALECTS = {
  c: words("-std=gnu11 -fgnu89-inline"),
  "c++": words(`
    -std=gnu++17 -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
    -D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
    -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
    -internal-isystem /usr/include/wasm32-wasip1/c++/v1 -internal-isystem /usr/include/c++/v1`),
};

/** Those that usually mean a bug in a contest program. */
const WARNINGS = words(`
  array-bounds deprecated-declarations division-by-zero empty-body format format-insufficient-args
  fortify-source infinite-recursion logical-not-parentheses memset-transposed-args
  misleading-indentation multichar parentheses no-logical-op-parentheses no-bitwise-op-parentheses
  no-shift-op-parentheses no-dangling-else no-format-extra-args no-format-security return-type
  no-return-mismatch self-assign sizeof-array-argument sizeof-pointer-memaccess string-compare
  tautological-compare uninitialized unsequenced unused-comparison c++98-compat
  c++20-extensions`).map((name) => `-W${name}`);

/** What `instrument/` goes by: each instruction's line, and which locals are left unset. */
const MARKS = words("-debug-info-kind=line-tables-only -ftrivial-auto-var-init=pattern");

const LINK = words(`
  wasm-ld -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o
  margin.o program.o ./margin.o runtime.o checks.o
  -lc++ -lc++abi -lc-printscan-long-double -lwasi-emulated-process-clocks -lc
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a --wrap=sbrk --strip-all
  --stack-first -z stack-size=${STACK_BYTES} --max-memory=${MEMORY_BYTES} -o program.wasm`);

/** @param {Language} language */
const frontEnd = (language) => [...TARGET, ...DIALECTS[language], ...COMMON];

/** Gathers what a tool prints, which comes a few bytes at a time. */
class Printed {
  #bytes = new Uint8Array(2 ** 16);
  #length = 0;

  /** @param {Uint8Array | null} more */
  add = (more) => {
    if (!more) return;
    if (this.#length + more.length > this.#bytes.length) {
      const larger = new Uint8Array(2 * (this.#length + more.length));
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(more, this.#length);
    this.#length += more.length;
  };

  get bytes() {
    return this.#bytes.subarray(0, this.#length);
  }

  get text() {
    return new TextDecoder().decode(this.bytes);
  }
}

export class Clang {
  #runLLVM;
  #support;

  /** @param {Command} runLLVM @param {Tree} support The files of `support/`, and those made from them. */
  constructor(runLLVM, support) {
    this.#runLLVM = runLLVM;
    this.#support = support;
  }

  /** Parsing the C++ library takes most of a compilation, so it is done once, by the build. */
  precompile() {
    const action = words("-emit-pch -fpch-instantiate-templates -fno-pch-timestamp -x c++-header");
    return this.#make([...frontEnd("c++"), ...action, "prelude.h"], "prelude.pch");
  }

  /** @param {string} name One of `OBJECTS`. */
  compileObject(name) {
    return this.#make([...frontEnd("c"), "-O2", "-emit-obj", `${name}.c`], `${name}.o`);
  }

  /**
   * Translates the file `unit` into LLVM's text.
   * @param {Tree} files
   * @param {{ language: Language, precompiled: boolean }} options
   */
  async translate(files, { language, precompiled }) {
    const prelude = precompiled && language === "c++" ? "-include-pch prelude.pch" : "";
    const { made, log, output } = await this.#run(
      [
        ...frontEnd(language),
        ...WARNINGS,
        ...MARKS,
        ...words(prelude || "-include prelude.h"),
        ...words(
          `-I headers -ferror-limit 50 -disable-O0-optnone -emit-llvm -x ${language} unit -o -`,
        ),
      ],
      files,
    );
    return { log, code: made && output.text };
  }

  /** @param {string} code LLVM's text. */
  async link(code) {
    // This optimises only the use of registers. Smaller frames let recursion go ten times as deep.
    const frugal = words("-O1 -disable-llvm-passes");
    const assemble = [...TARGET, ...frugal, ...words("-w -emit-obj -x ir program.ll -o -")];
    const assembled = await this.#run(assemble, { "program.ll": code });
    if (!assembled.made) return { log: assembled.log };
    const { made, log } = await this.#run(LINK, { "program.o": assembled.output.bytes });
    return {
      log,
      binary: /** @type {Uint8Array<ArrayBuffer> | undefined} */ (made?.["program.wasm"]),
    };
  }

  /** @param {string[]} command @param {string} name */
  async #make(command, name) {
    const { made, log } = await this.#run([...command, "-o", name], {});
    if (!made) throw new Error(log);
    return /** @type {Uint8Array} */ (made[name]);
  }

  /**
   * Large results should go to standard output: the tools' files are copied whole at each write.
   * @param {string[]} command
   * @param {Tree} files
   */
  async #run(command, files) {
    const [output, errors] = [new Printed(), new Printed()];
    const options = { stdout: output.add, stderr: errors.add, decodeASCII: false };
    let made;
    try {
      made = await this.#runLLVM(command, { ...this.#support, ...files }, options);
    } catch (error) {
      const exited = error instanceof Error && "files" in error;
      if (!exited) throw error;
    }
    return { made, output, log: errors.text };
  }
}
