export default /** @type {const} */ ({
  "remark.freopen": "This freopen is ignored here, but a judge has no such file. Remove it.",
  "remark.noMain": "There is no main function.",
  "remark.exceptions": "A judge allows try and throw, but the compiler in this page does not.",
  "remark.fullWidth": "This line has full-width punctuation. Type it again in ASCII.",
  "remark.otherLanguage":
    "This looks like {other}, which does not run in this page. The command “cornice stress” checks a program in any language, and Output checks what it prints.",
});
