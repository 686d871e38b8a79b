// The English catalogue. `{name}` stands for an argument, and `{count|board|boards}` for
// the form that goes with it. The library's phrases are written in the same way.

import analysis from "./en/analysis.js";
import check from "./en/check.js";
import draw from "./en/draw.js";
import files from "./en/files.js";
import gallery from "./en/gallery.js";
import help from "./en/help.js";
import importing from "./en/importing.js";
import learn from "./en/learn.js";
import lessons from "./en/lessons.js";
import pack from "./en/pack.js";
import page from "./en/page.js";
import play from "./en/play.js";
import problems from "./en/problems.js";
import reach from "./en/reach.js";
import remarks from "./en/remarks.js";
import rules from "./en/rules.js";
import searches from "./en/searches.js";
import sharing from "./en/sharing.js";
import solutions from "./en/solutions.js";
import specials from "./en/specials.js";
import watch from "./en/watch.js";

export const english = {
  ...page,
  ...rules,
  ...specials,
  ...draw,
  ...reach,
  ...pack,
  ...analysis,
  ...learn,
  ...searches,
  ...lessons,
  ...play,
  ...gallery,
  ...check,
  ...remarks,
  ...problems,
  ...files,
  ...help,
  ...importing,
  ...sharing,
  ...solutions,
  ...watch,
};
