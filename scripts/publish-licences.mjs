// Gives the package the notices of what its binary holds.

import { writeFileSync } from "node:fs";
import { emscriptenLicences, notices } from "./licences.js";

writeFileSync("wasm/generated/licences.txt", notices(emscriptenLicences()));
