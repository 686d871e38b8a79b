// The editor takes its colours from the page's variables, so it follows light and dark.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @param {string} colour @param {number} percent */
const tint = (colour, percent) => `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;

const frame = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit" },
  ".cm-content": { caretColor: "var(--text)", padding: "var(--s2) 0" },
  ".cm-gutters": { border: "0", background: "var(--surface)", color: "var(--quiet)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "4ch", paddingRight: "var(--s2)" },
  ".cm-activeLine": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: tint("text", 4) },
  "&.cm-focused .cm-matchingBracket": { background: tint("accent", 25) },
  ".cm-line:has(.cm-lintRange-warning)": { background: tint("code-number", 10) },
  ".cm-line:has(.cm-lintRange-error)": { background: tint("problem", 10) },
  ".cm-line.lit": { background: tint("accent", 25) },
  ".cm-tooltip": { maxWidth: "48ch", border: "1px solid var(--line)", background: "var(--page)" },
});

const syntax = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--code-keyword)" },
  { tag: [tags.typeName, tags.className], color: "var(--code-type)" },
  { tag: [tags.string, tags.character, tags.escape], color: "var(--accent)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-number)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
]);

export const look = [frame, syntaxHighlighting(syntax)];
