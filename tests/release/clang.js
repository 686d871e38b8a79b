import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { runLLVM } from "@yowasp/clang";
import { Clang } from "../../web/compiler/clang.js";

/** The page's compiler, in Node, on the files of `dist/compiler/`. */
export async function builtClang() {
  const support = readdirSync("dist/compiler")
    .filter((file) => file.endsWith(".bin") && !file.startsWith("llvm"))
    .map((file) => [
      file.replace(/\.\w+\.bin$/, ""),
      gunzipSync(readFileSync(`dist/compiler/${file}`)),
    ]);
  await runLLVM(undefined, {}, { fetchProgress() {} });
  return new Clang(runLLVM, Object.fromEntries(support));
}
