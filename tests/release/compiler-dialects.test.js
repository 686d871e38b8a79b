// The page's compiler and runner, in Node, on the files of `dist/compiler/`.
import { expect, test } from "vitest";
import { compile } from "../../web/compiler/compile.js";
import { runProgram } from "../../web/compiler/run.js";
import { builtClang } from "./clang.js";

const clang = await builtClang();

const REQUEST = { input: "3 4\nab cd\n", timeLimit: 1, memoryLimit: 2 ** 26, stackLimit: 2 ** 20 };

async function outcomeOf(source) {
  const { executable, diagnostics } = await compile(clang, source);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return runProgram(executable, REQUEST);
}

const STD = "#include <iostream>\nusing namespace std;\n";
const SUM = 'int a, b; scanf("%d%d", &a, &b); printf("%d\\n", a + b);';

/** Each prints 7. */
const OLD_PROGRAMS = {
  "missing includes": `${STD}int main() { int a[2]; memset(a, 0, sizeof a); scanf("%d%d", a, a + 1);
    sort(a, a + 2); queue<string> q; printf("%d\\n", min(INT_MAX, abs(a[0] + a[1]))); }`,
  "bits/stdc++.h": `#include <bits/stdc++.h>\nusing namespace std;\n#define int long long
    signed main() { mt19937 r(1); int a, b; cin >> a >> b; cout << __gcd(a + b, 14LL) << endl; }`,
  "headers of Windows": `#include "StdAfx.h"\n#include <Windows.h>\n#include <conio.h>\n#include <memory.h>
    #include <malloc.h>\n#include <Stdio.h>\n#include <sys\\types.h>\n#pragma warning(disable: 4996)
    #pragma comment(linker, "/STACK:102400000,102400000")\n#pragma GCC optimize(2)\n${STD}
    int _tmain(int argc, _TCHAR* argv[]) { ${SUM} system("pause"); getch(); return 0; }`,
  "a template's many includes": `${"csetjmp csignal cassert valarray typeinfo cwchar cerrno ext/hash_map tr1/unordered_map sys/time.h"
    .split(" ")
    .map((name) => `#include <${name}>\n`)
    .join(
      "",
    )}using namespace std;\nint next, end;\nint main() { next = end; assert(!next); ${SUM} }`,
  "a comment in Shift JIS that ends in a backslash": new TextDecoder().decode(
    Buffer.from(`int main() { //\x89\xc2\x94\x5c\r\n${SUM} }`, "latin1"),
  ),
  "a blog's line numbers": ` 9 #include <stdio.h>\n10 \n11 int main() { ${SUM} }\n`,
  "iostream.h":
    "#include <iostream.h>\nvoid main() { int a, b; cin >> a >> b; cout << a + b << endl; }",
  "gets and 64 bits": `${STD}int main() { char s[9]; gets(s); __int64 a; unsigned __int64 b;
    sscanf(s, "%I64d%I64u", &a, &b); printf("%1I64d\\n", ((a + b) << 40) >> 40); }`,
  "functions with _s": `${STD}int main() { int a; char c, s[9], t[9], u[9];
    scanf_s("%d %c %s", &a, &c, 1, s, sizeof s); gets_s(t); strcpy_s(t, s); strcpy_s(u, 9, t);
    printf_s("%d\\n", a + c - '0' + strcmp(u, "ab")); }`,
  "void main": `${STD}void main(void) { ${SUM} return; }`,
  "void main in C": `#include <stdio.h>\nvoid main() { ${SUM} return; }`,
  "no types": `${STD}const N = 2;\nmain()\n{ int a[N]; cin >> a[0] >> a[1]; cout << a[0] + a[1] << endl; }`,
  "the library's names": `${STD}#include <vector>
    int y0, y1, j1, next, prev, left, right, map[2][2], end, begin, count, index, rank, data, size, time, read;
    struct queue { int exit; } stack, exit; enum { hash, move }; int distance, min, max;
    int main() { cin >> y1 >> next; vector<int> v(1, next); map[0][0] = left = right = y1;
      count = index = end = *(v.end() - 1); min = max = ::map[0][0]; cout << min + count << endl; }`,
  "a name that only the linker knows": `#include <cstdio>\nint writev, readv;\nint main() { ${SUM} }`,
  "C++98": `${STD}struct Less : binary_function<int, int, bool> {};
    int main() { register int i; int a, b; char* s = "x"; char d[] = {200, a * 0};
      if ((cin >> a >> b) != NULL) { pair<int, int> p = make_pair<int, int>(a, b);
        i = p.first + p.second; cout << i << endl; } }`,
  "plain C": `int y1, index, *new, class; int time[3], min; typedef int bool; enum { false, true };
    int read() { int n; scanf("%d", &n); return n; }
    add(a, b) { return a + b; }
    main() { y1 = read(); new = malloc(4); *new = read(); show(max(add(y1, *new), 0)); }
    void show(int n) { printf("%d\\n", n); }`,
  "C++ with C's headers": `#include <stdio.h>\nstruct P { int n; }; P p; bool ok = true;
    void get(int& n) { scanf("%d", &n); }\nint main() { int b; get(p.n); get(b); printf("%d\\n", p.n + b); }`,
  "a result left in the register": `${STD}int add(int a, int b) { if (b == 0) return a; add(a + 1, b - 1); }
    int show(int n) { cout << n << endl; }\nint main() { int a, b; cin >> a >> b; show(add(a, b)); }`,
  "freopen for the author alone": `#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin); puts("local");\n#endif\nfflush(stdin); ${SUM} }`,
  "a blog's spaces": `\ufeff#include\u00a0<stdio.h>\r\nint\u00a0main()\u3000{\u200b // 左手\r\n${SUM.replace("%d%d", "%d\u00a0%d")} }\x1a`,
  "recursion as deep as a walk through a maze": `${STD}int d[4][2], grid[9][9], steps = 4000;
    void walk(int x, int y) { if (--steps == 0) return;
      ${"if (grid[x + d[0][0]][y + d[0][1]] && grid[y][x]) walk(x + d[1][0], y); else ".repeat(12)} walk(y, x); }
    int main() { walk(1, 2); ${SUM} }`,
  "a clock, a long double and a large frame": `#include <cstdio>\nint main() { clock(); int big[200000];
    long double a, b; scanf("%Lf%Lf", &a, &b); big[199999] = a + b; printf("%d\\n", big[199999]); }`,
  "the end of an array, and of an empty vector": `${STD}int main() { int a[2]; vector<int> none;
    cin >> a[0] >> a[1]; sort(&a[0], &a[2]); sort(none.begin(), none.end()); cout << a[0] + a[1] << endl; }`,
  "addresses that are only computed": `${STD}int g[4][5]; int main() { vector<int> v(2); int* p = &g[4][0];
    fill(g[0], g[0] + 20, 1); fill(&v[0], &v[2], 3); cout << *(g[0] + 19) + p[-1] + v[1] + (g[9] - g[7]) / 5 << endl; }`,
  "a switch, a lambda and bits": `${STD}struct B { unsigned a : 3; }; int main() { int n; cin >> n; B b; b.a = 4;
    vector<bool> on(5); on[n] = true; string s = "ab"; auto f = [&](int k) { return k + b.a; };
    switch (n) { case 1: case 2: break; case 3: if (on[n] && !s[2]) cout << f(n) << endl; } }`,
};

test.for(Object.keys(OLD_PROGRAMS))("it builds %s", async (name) => {
  expect(await outcomeOf(OLD_PROGRAMS[name])).toMatchObject({
    ending: "exited",
    status: 0,
    output: "7\n",
    warnings: [],
  });
});

const ORDER = `${STD}int calls, a[9] = {5, 6, 7, 8, 9};
struct P { int x, y; P(int x, int y) : x(x), y(y) {} int add(int i, int j) { return x + 10 * i + j; } };
int f() { return ++calls; }
int two(int x, int y) { return 10 * x + y; }
int both(P p, const P& q) { return two(p.x, q.y); }
#define SHOW(x, y) printf("%d %d\\n", x, y)
int main() {`;

/** What g++ 12 prints on x86-64. */
const ORDERS = [
  ['printf("%d %d %d\\n", f(), f(), f());', "3 2 1"],
  ["SHOW(f(), calls); SHOW(calls, f());", "1 0\n2 2"],
  ["SHOW(two(f(), f()), two(f(), a[f()]));", "43 26"],
  ["SHOW(f() > 1 && f() ? f() : 0, calls || f() ? a[calls] : f());", "4 6"],
  ["SHOW(a[calls++], a[calls++]);", "6 5"],
  ["P p(f(), f()), q{f(), f()}; SHOW(two(p.x, p.y), two(q.x, q.y));", "21 34"],
  ["pair<int, int> p = make_pair(f(), f()); cout << two(p.first, p.second) << endl;", "21"],
  ["cout << both(P(f(), f()), P(f(), f())) << P(100, 0).add(f(), f()) << endl;", "41165"],
  ["cout << f() << f() << f() << endl;", "123"],
];

test.for(ORDERS)("it works out %s as g++ does", async ([statements, printed]) => {
  expect((await outcomeOf(`${ORDER} ${statements} }`)).output).toBe(`${printed}\n`);
});

const noted = (kind, args) => ({
  ending: "exited",
  warnings: [{ kind, line: 4, ...(args && { args }) }],
});
const read = (index, size) => noted("readsOutside", { index, size });
const written = (index, size) => noted("writesOutside", { index, size });
const ended = (ending, kind, args) => ({ ending, fault: { kind, line: 4, ...(args && { args }) } });

/** What follows `int n = 3`, on line 4. */
const FAULTS = [
  ["int a[5][3]; a[1][n] = 0;", written(3, 3)],
  ["static char a[5][30]; return a[2 - n][0];", { ...read(-1, 5), status: 0 }],
  ["static struct { int a[2]; } s, *p = &s; long long k = n; p->a[k] = 0;", written(3, 2)],
  ["static struct { int x, y; } q[3], t; t = q[n];", read(3, 3)],
  ["static int a[3]; cin >> a[n];", written(3, 3)],
  ['static char a[3][9]; scanf("%s", a[n]);', written(3, 3)],
  ["static int a[3]; n = min(n, a[n]);", read(3, 3)],
  ["int a[n]; n = a[n + 1];", read(4, 3)],
  ["vector<vector<int> > v(5, vector<int>(2)); n = v[n][n];", read(3, 2)],
  ['string s = "a"; n = s[n];', noted("outsideContainer")],
  ["queue<int> q; q.push(1); q.pop(); n = q.front();", noted("readsEmpty")],
  ["vector<vector<int> > v(3, vector<int>(2)); v[n][0] = 0;", ended("crashed", "indexOutside")],
  ["vector<int> v; v[n] = 0;", ended("crashed", "indexOutside", { index: 3, size: 0 })],
  ["stack<int> s; s.pop();", ended("crashed", "popsEmpty")],
  ["queue<int> q; q.pop();", ended("crashed", "popsEmpty")],
  ["priority_queue<int> q; q.pop();", ended("crashed", "popsEmpty")],
  ["int* p = 0; *p = n;", ended("crashed", "nullPointer")],
  ["int* p; *p = n;", ended("crashed", "badAddress")],
  ["return 1 / (n - 3);", ended("crashed", "dividesByZero")],
  ["return 1 % (n - 3LL);", ended("crashed", "dividesByZero")],
  ["assert(n == 0);", ended("crashed", "assertion", { condition: "n == 0" })],
  ["vector<int>(2).at(n);", ended("crashed", "outOfRange")],
  ['string("a").at(n);', ended("crashed", "outOfRange")],
  ["map<int, int>().at(n);", ended("crashed", "outOfRange")],
  ['stoi("x");', ended("crashed", "throws", { name: "invalid_argument" })],
  ["abort();", ended("crashed", "aborted")],
  ["return n;", { ending: "exited", status: 3 }],
  [
    "bool b; int a[2]; struct { int x; } s; cout << b << (a[1] < 0) << (s.x < 0);",
    { output: "111" },
  ],
  ["cerr << n;", { output: "", errors: "3" }],
  ["cout << n << endl; while (1) {}", { ...ended("timedOut", "inLoop"), output: "3\n" }],
  ["while (n)\nfor (int i = 0; i < 999; i++) {}", ended("timedOut", "inLoop")],
  ["for (int i = 0; i < 9; i++)\ndo {\n} while (n);", { fault: { kind: "inLoop", line: 5 } }],
  ["again: if (n) goto again;", ended("timedOut", "inLoop")],
  [
    "struct R { static void f(int n) { if (n) f(n - 1), f(n - 1); } }; R::f(99);",
    ended("timedOut", "busy"),
  ],
  ["sleep(100);", ended("timedOut", "busy")],
  ['do printf("%999d\\n", n); while (n);', ended("flooded", "inLoop")],
  ["for (;;) new char[1 << 20];", ended("outOfMemory", "overMemory", { limit: 64 })],
  ["static int a[1 << 25]; memset(a, 0, sizeof a);", ended("outOfMemory", "overMemory")],
  ["static int a[1 << 27]; a[n << 20] = 1;", { ending: "exited" }],
  [
    "struct R { static int f(int n) { return n ? f(n - 1) + 1 : 0; } }; R::f(n * 9000);",
    { ending: expect.stringMatching(/inconclusive|outOfStack/) },
  ],
  [
    "struct R { static void f() { int a[999]; a[0] = 0; f(); } }; R::f();",
    ended("outOfStack", "stackFull"),
  ],
  ["int d[600][600] = {0};", ended("outOfStack", "largeLocal", { name: "d", size: 1.4 })],
  ["int d[n << 24];", ended("outOfStack", "largeLocal", { name: "d" })],
  ['return fopen("/usr/include/stdio.h", "r") || getenv("PATH");', { ending: "exited", status: 0 }],
];

test.for(FAULTS)("it tells how %s ends", async ([statements, how]) => {
  const source = `${STD}int main() { int n; cin >> n;\n${statements}\n}`;
  expect(await outcomeOf(source)).toMatchObject(how);
});

const MESSAGES = [
  [
    `${STD}int map[2];\nint main() {\nmap[0] = 1\n}`,
    { line: 5, text: "expected ';' after expression" },
  ],
  [`${STD}int main() {\nif (1) {\n}`, { line: 3, text: "expected '}'" }],
  [
    "#include <stdio.h>\nint main() {\nreturn n;\n}",
    { line: 3, text: "use of undeclared identifier 'n'" },
  ],
  ["#include <iostrem>\nint main() {}", { line: 1, text: "'iostrem' file not found" }],
  [`${STD}struct P {};\nint main() { P p[2];\nsort(p, p + 2); }`, { line: 5, severity: "error" }],
  [`${STD}int f();\nint main() { f(); }`, { line: 3, text: "undefined symbol: f()" }],
  [`${STD}int main() {\nint n；\n}`, { line: 4, kind: "fullWidth" }],
  [`${STD}int mian() {}`, { kind: "noMain" }],
  [`${STD}int main() {\ntry { throw 1; } catch (int) {} }`, { line: 4, kind: "exceptions" }],
  ['int main() {\nfreopen("in", "r", stdin); }', { line: 2, severity: "warning", kind: "freopen" }],
  ['int main() { int n = 0;\nscanf("%d", n); }', { line: 2, severity: "warning" }],
  ["int main() { int n = 0;\n\nif (n = 1) return 1; }", { line: 3, severity: "warning" }],
];

test.for(MESSAGES)("it points at the fault in %j", async ([source, message]) => {
  expect((await compile(clang, source)).diagnostics[0]).toMatchObject(message);
});

/** All that is said of each. */
const ONLY = [
  [`POJ 3083 (BFS)\n题意：求最短路。\n${STD}int main() {}`, [{ line: 1, kind: "stray" }]],
  [`${STD}int main() {\n复制代码\nreturn 0; }`, [{ line: 4, kind: "stray" }]],
  [`\`\`\`cpp\n${STD}int main() {}\n\`\`\``, [{ line: 1, kind: "stray" }]],
  [`${STD}int main() {}\nSample Input\n2 1\n3 2`, [{ line: 4, kind: "stray" }]],
  ["Why is my program wrong? It's a search, and it passes the sample.", [{ kind: "notCode" }]],
  [
    `${STD}int main() {\nk = 1;\nk = k + 1; }`,
    [{ line: 4, text: "use of undeclared identifier 'k'" }],
  ],
  [`${STD}int main() {\ncornice_gcc(1, 2); }`, [{ text: expect.not.stringContaining("gcd") }]],
  [`${STD}int main() {\n__gcd(1, 2LL); }`, [{ text: "no matching function for call to '__gcd'" }]],
  [
    `${STD}struct P { int x, y; };\nint main() { P p = {1, 2}; p = (P){3, 4}; long long n = 1; cout << n; }`,
    [],
  ],
  [
    `${STD}int main() {\nauto n = 1;\nreturn to_string(n).size(); }`,
    [
      { line: 4, kind: "newerCpp" },
      { line: 5, kind: "refusedName" },
    ],
  ],
  [
    `${STD}int main() { // memset(\nputs("sort("); }`,
    [{ line: 4, args: { name: "puts", header: "cstdio" } }],
  ],
  [`${STD}void sort() {}\nvoid main() { sort(); }`, [{ line: 4, args: { name: "void main" } }]],
];

test.for(ONLY)("it says no more than is needed of %j", async ([source, remarks]) => {
  expect((await compile(clang, source)).diagnostics).toMatchObject(remarks);
});
