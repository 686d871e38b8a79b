export default /** @type {const} */ ({
  "remark.freopen": "This freopen is ignored here, but a judge has no such file. Remove it.",
  "remark.noMain": "There is no main function.",
  "remark.exceptions": "A judge allows try and throw, but the compiler in this page does not.",
  "remark.fullWidth": "This line has full-width punctuation. Type it again in ASCII.",
  "remark.otherLanguage":
    "This looks like {other}, which does not run in this page. The command “cornice stress” checks a program in any language, and Output checks what it prints.",
  "remark.noModule":
    "The module {name} is not part of Python's standard library, which is all that this page has. The command “cornice stress” checks the program with your own Python.",
  "remark.notCode": "This is not source code. Paste only the program.",
  "remark.stray":
    "This line is not code. It may have been copied along with the program: delete it, and any like it.",
  "remark.newerCpp": "POJ's compiler knows only C++98, and this line needs a newer C++.",
  "remark.refusedName": "POJ's G++ refuses {name}.",
  "remark.needsHeader": "POJ's G++ refuses {name} without #include <{header}>.",
  "remark.flushesInput":
    "fflush(stdin) does nothing here, but on POJ it throws away input that has not been read. Remove it.",
  "remark.readsOutside":
    "It reads index {index} of an array of size {size}. What lies there differs from judge to judge.",
  "remark.writesOutside":
    "It writes to index {index} of an array of size {size}, and so over something else.",
  "remark.indexOutside": "It uses index {index} of a vector of size {size}.",
  "remark.outsideContainer": "It uses a position outside a string or a container.",
  "remark.readsEmpty": "It looks at an element of an empty queue, stack or other container.",
  "remark.popsEmpty": "It pops from an empty queue, stack or other container.",
  "remark.dividesByZero": "It divides by zero.",
  "remark.nullPointer": "It uses a null pointer.",
  "remark.badAddress":
    "It uses memory that is not its own. Look for an index or a pointer that is far off.",
  "remark.outOfRange":
    "It calls at, substr or the like with a position or key that is not there (out_of_range).",
  "remark.throws": "The library throws {name}.",
  "remark.assertion": "assert({condition}) fails.",
  "remark.aborted": "It aborts here.",
  "remark.largeLocal":
    "With the local array {name}, the stack needs {size} MiB, and the judge's has {limit} MiB. Make the array global.",
  "remark.stackFull": "At {depth} nested calls, the judge's stack of {limit} MiB is full.",
  "remark.nested": "It was stopped here, {depth} calls deep.",
  "remark.recursionLimit":
    "RecursionError, {depth} calls deep. If the recursion does end, raise Python's limit with sys.setrecursionlimit.",
  "remark.overMemory": "Here it goes over the problem's {limit} MiB.",
  "remark.inLoop": "It was still in this loop when it was stopped.",
  "remark.busy": "It was here when it was stopped.",
  "remark.slowerHere":
    "Python gets {times} times as long as C++ here, and runs slower than on a judge. If the program is only slow, a judge with PyPy may still accept it.",
  "remark.unsetLocal":
    "{name} is read before it is set. A local variable does not start as zero; if it did, the program would be right on this input.",
  "remark.argumentOrder":
    "g++ works out a call's arguments from the right, and here the order matters: from the left, the program is right on this input. Put each result in a variable first.",
  "remark.argumentOrders":
    "g++ works out a call's arguments from the right, and on one of lines {lines} the order matters: from the left, the program is right on this input. Put each result in a variable first.",
});
