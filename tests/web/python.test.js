import { loadPyodide } from "pyodide";
import { expect, test } from "vitest";
import { recognised } from "../../web/code/languages/recognition.js";
import { Interpreter } from "../../web/compiler/python/interpreter.js";
import { CPP, PYTHON } from "../programs/verdicts.js";

const python = new Interpreter(await loadPyodide({ jsglobals: {} }));
const run = (source, timeLimit = 30) =>
  python.run(source, { input: "3 4\n", timeLimit, memoryLimit: 2 ** 26 });

/** Each prints 7, and none may spoil the next. */
const HABITS = [
  "print(sum(map(int, input().split())))\nexit()",
  "with open(0) as file, open(1, 'w') as out: print(sum(map(int, file.read().split())), file=out)",
  "import sys, builtins\nbuiltins.print = sys.stdout.write\nprint(f'{len(sys.stdin.buffer.read()) + 3}\\n')",
  "import os\nos.write(1, b'%d\\n' % (len(os.read(0, os.fstat(0).st_size)) + 3))\nos._exit(0)",
  "import sys, io, atexit\nsys.stdout = out = io.StringIO()\natexit.register(lambda: sys.__stdout__.write(out.getvalue()))\nprint(7)",
  "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=print, args=[7]).start()",
  "out = open(1, 'w')\nout.write('7\\n')",
  "from dataclasses import dataclass\n@dataclass\nclass A:\n  n: 'int'\nif __name__ == '__main__': print(A(7).n)",
  "import sys, functools\nsys.setrecursionlimit(10**6)\n@functools.lru_cache(None)\ndef f(n): return f(n - 1) if n else 7\nprint(f(10000))",
  " 9 if input():\n10     print(7)\n",
];

test.for(HABITS)("it runs %j", (source) => {
  expect(python.prepare(source)).toEqual([]);
  expect(run(source)).toMatchObject({ ending: "exited", status: 0, output: "7\n", errors: "" });
});

const RUNAWAY = "def f(n):\n  return f(n + 1)\nf(0)";

test.for([
  ["x = 1\nprint([][x])", "crashed", { line: 2, text: "IndexError: list index out of range" }],
  [RUNAWAY, "outOfStack", { line: 2, kind: "recursionLimit" }],
  [`import sys; sys.setrecursionlimit(10**9)\n${RUNAWAY}`, "inconclusive", { line: 3 }],
  ["x = 1\nx = [0] * 10**8", "outOfMemory", { line: 2, args: { limit: 64 } }],
  ["x = []\nwhile 1: x.append([0] * 999)", "outOfMemory", { line: 2 }],
  ["x = 1\nwhile x: print('x' * 999)", "flooded", { line: 2, kind: "inLoop" }],
])("it tells how %j ends", ([source, ending, fault]) => {
  expect(run(source)).toMatchObject({ ending, fault });
});

test.for([
  ["for t in range(2):\n  while t < 5:\n    for i in range(3):\n      pass\n    t = 0", 2],
  ["q = [1]\nwhile q:\n  for a in range(9999):\n    pass", 2],
  ["while 1:\n  q = [1]\n  for a in q:\n    q.append(a)", 3],
  ["def f(): return 1\nfor t in range(2):\n  while f():\n    f()", 3],
  ["try:\n  while True: pass\nexcept:\n  pass", 2],
])("it finds the endless loop of %j", ([source, line]) => {
  expect(run(source, 0.05)).toMatchObject({ ending: "timedOut", fault: { kind: "inLoop", line } });
});

test.for([
  ["x = 1\nprint x", { line: 2, text: expect.stringContaining("Missing parentheses") }],
  ["print(1，2)", { line: 1, kind: "fullWidth" }],
  ["print(1)\nView Code", { line: 2, kind: "stray" }],
  ["import sys, js", { line: 1, kind: "noModule", args: { name: "js" } }],
])("it points at the fault in %j", ([source, remark]) => {
  expect(python.prepare(source)).toMatchObject([remark]);
});

test("each test program's language is recognised", () => {
  for (const { source } of Object.values(PYTHON)) expect(recognised(source).id).toBe("python");
  const ids = Object.values(CPP).map(({ source }) => recognised(source));
  expect(ids.filter(({ id }) => id !== "cpp")).toEqual([{ other: "Java" }]);
});
