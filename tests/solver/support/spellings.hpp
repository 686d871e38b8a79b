#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cornice::test {

inline constexpr std::string_view bend = "#S###/#...#/###E#";
inline constexpr std::string_view cells = "#####/#S..#/###.#/#E..#/#####";

/// An input in each format that is read, and its board as `drawing` spells it.
inline const std::vector<std::pair<std::string, std::string_view>> spellings{
    {"#S###\n#...#\n###E#\n", bend},
    {"%s%%%\n%   %\n%%%g%\n", bend},
    {"XAXXX\nX...X\nXXXBX\n", bend},
    {"*a***\n*   *\n***b*\n", bend},
    {"@S@@@\n@...@\n@@@F@\n", bend},
    {"█ ███\n█   █\n███ █\n", bend},
    {"██  ██████\n██      ██\n██████  ██\n", bend},
    {"⬛\uFE0F⬜\uFE0F⬛⬛⬛\n⬛⬜⬜⬜⬛\n⬛⬛⬛⬜⬛\n", bend},
    {"╷ ╶─┐\n│   │\n└─╴ ╵\n", bend},
    {"# S # # #\n# . . . #\n# # # E #\n", bend},
    {"# S # # #\n#       #\n# # # E #\n", bend},
    {"##S\n#\n  #\nE##\n", "##S/#../..#/E##"},
    {"%%%%%%\n%.oP.%\n%%G%%%\n", "######/#..SE#/##.###"},
    {"0S000\n0...0\n000F0\n", bend},
    {"00000\nS...F\n", "#####/S...E"},
    {"+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n", cells},
    {"o--o--o\n|S    |\no--o  o\n| G   |\no--o--o\n", cells},
    {"+-+-+\n|S  |\n+-+ +\n|E  |\n+-+-+\n", cells},
    {"+  +--+\n|     |\n+--+  +\n", bend},
    // The goal behind the wall is the closer one, but not by route.
    {"+-+-+-+-+\n|G|S   G|\n+ +-+-+ +\n|       |\n+-+-+-+-+\n",
     "#########/#.#S...E#/#.#####.#/#.......#/#########"},
    {"10111\n10001\n11101\n", bend},
    {"1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n", bend},
    {"1,2,1,1,1\n1,0,0,0,1\n1,1,1,3,1\n", bend},
    {"2,3,0\n1,1,0\n0,0,0\n", "SE./##./..."},
    {"sep=;\n1;0;1;1;1;\n1;0;0;0;1;\n1;1;1;0;1;\n;;;;;\n", bend},
    {"1\t0\t1\t1\t1\n1\t0\t0\t0\t1\n1\t1\t1\t0\t1\n", bend},
    {"1\t\t1\t1\t1\n1\t\t\t\t1\n1\t1\t1\t\t1\n", bend},
    {"X\tX\tS\n\t\t\tX\nE\tX\t\t\n", "##S./...#/E#.."},
    {"\"1\",\"0\",\"1\"\n\"1\",\"0\",\"1\"\n", "#S#/#E#"},
    {"1.0, 0.0, 1.0\n1E0, 0.000e+00, 1.\n", "#S#/#E#"},
    {"TRUE,FALSE,TRUE\nTRUE,FALSE,TRUE\n", "#S#/#E#"},
    {",0,1,2,3,4\n0,1,0,1,1,1\n1,1,0,0,0,1\n2,1,1,1,0,1\n", bend},
    {"| A | B | C |\n|---|---|---|\n| 1 | 0 | 1 |\n| 1 | 0 | 1 |\n", "#S#/#E#"},
    {"[[1,0,1,1,1],[1,0,0,0,1],[1,1,1,0,1]]\n", bend},
    {"{\n \"size\": [3, 2],\n \"grid\": [\n  [1, 0, 1],\n  [1, 0, 1]\n ]\n}\n", "#S#/#E#"},
    {"maze = [[True, False, True],  # top\n        [True, False, True]]\n", "#S#/#E#"},
    {"array([[1., 0., 1.],\n       [1., 0., 1.]], dtype=float32)\n", "#S#/#E#"},
    {"[[1 0 1]\n [1 0 1]]\n", "#S#/#E#"},
    {"M = [1 0 1; 1 0 1];\n", "#S#/#E#"},
    {"#define N 3\nint m[2][N] =\n{\n  {1, 0, 1}, /* in */\n  {1, 0, 1}, // out\n};\n", "#S#/#E#"},
    {"int[,] m = new int[2,3] {\n  {1, 0, 1},\n  {1, 0, 1}};\n", "#S#/#E#"},
    {"Input: grid = [[\"S\",\"#\"],[\".\",\"E\"]], k = 1\nOutput: 2\n", "S#/.E"},
    {"char m[3][6] = {\"#S###\", \"#   #\", \"###E#\"};\n", bend},
    {"'#S###',\n'#   #',\n'###E#'\n", bend},
    {"3 5\n#S###\n#...#\n###E#\n", bend},
    {"5 3 9\n#A###\n#...#\n###B#\n", bend},
    {"3 5\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n", bend},
    {"2\nS#\n.G\n", "S#/.E"},
    {"type octile\nheight 3\nwidth 5\nmap\n@.@OT\n@SG.W\n@@@.@\n", bend},
    {"1\n5 3\n#S###\n#...#\n###E#\n", bend},
    {"cornice 1\nrules: maze\nsize: 5x3\n#S###\n#...#\n###E#\n", bend},
};

}  // namespace cornice::test
