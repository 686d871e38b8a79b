// Programs to start from, by rules and then language.

import curlingCpp from "../learn/solutions/poj3009_dfs.cpp?raw";
import curlingPython from "../learn/solutions/poj3009_dfs.py?raw";
import mazeCpp from "../learn/solutions/poj3083.cpp?raw";
import mazePython from "../learn/solutions/poj3083.py?raw";
import curlingSkeletonCpp from "./skeletons/poj3009.cpp?raw";
import curlingSkeletonPython from "./skeletons/poj3009.py?raw";
import mazeSkeletonCpp from "./skeletons/poj3083.cpp?raw";
import mazeSkeletonPython from "./skeletons/poj3083.py?raw";

/** @typedef {"skeleton" | "solution"} Starter */

/** @type {Record<Starter, Record<string, Record<string, string>>>} */
export const STARTERS = {
  skeleton: {
    maze: { cpp: mazeSkeletonCpp, python: mazeSkeletonPython },
    curling: { cpp: curlingSkeletonCpp, python: curlingSkeletonPython },
  },
  solution: {
    maze: { cpp: mazeCpp, python: mazePython },
    curling: { cpp: curlingCpp, python: curlingPython },
  },
};
