// CodeMirror, as a script of its own beside the page. `code/Editor.jsx` loads it on request.

/** @import { Transaction } from "@codemirror/state" */
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { look } from "./look.js";

export { accessesIn } from "./accesses.js";

const GRAMMARS = { cpp, python };
/** Marks a change that came from the page, which need not be told of it. */
const FROM_PAGE = Annotation.define();

/**
 * @typedef {object} Listener
 * @property {(text: string) => void} onEdit
 * @property {(text: string) => void} onReplace All of the text was pasted over.
 */

/** @typedef {{ line: number, severity: "error" | "warning", text: string }} Mark */

export class SourceEditor {
  #view;
  #listener;
  #labels = new Compartment();
  #lit = new Compartment();
  /** Which text is on show. Each has an undo history of its own. */
  #name = "";

  /** @param {HTMLElement} host @param {Listener} listener */
  constructor(host, listener) {
    this.#listener = listener;
    // In a shadow root its styles are adopted, which the page's policy allows. A style tag is not.
    const root = host.attachShadow({ mode: "open" });
    this.#view = new EditorView({ parent: root, root });
  }

  /** @param {string} name @param {string} text @param {keyof typeof GRAMMARS} language */
  show(name, text, language) {
    const view = this.#view;
    if (name !== this.#name) {
      this.#name = name;
      view.setState(EditorState.create({ doc: text, extensions: this.#extensions(language) }));
    } else if (text !== view.state.doc.toString()) {
      const changes = { from: 0, to: view.state.doc.length, insert: text };
      view.dispatch({ changes, annotations: FROM_PAGE.of(true), scrollIntoView: true });
    }
  }

  /** @param {Record<string, string>} attributes For a screen reader. */
  describe(attributes) {
    const effects = this.#labels.reconfigure(
      EditorView.contentAttributes.of({ ...attributes, tabindex: "0" }),
    );
    this.#view.dispatch({ effects });
  }

  /** They move with the text as it is edited. @param {Mark[]} marks */
  mark(marks) {
    const diagnostics = marks.map(({ line, severity, text: message }) => {
      const { from, to, text } = this.#line(line);
      return { from: from + text.length - text.trimStart().length, to, severity, message };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  /** Shows the line that a watched program is on. @param {number | undefined} number */
  light(number) {
    const from = number && this.#line(number).from;
    const lines = from === undefined ? [] : Decoration.line({ class: "lit" }).range(from);
    const effects = [this.#lit.reconfigure(EditorView.decorations.of(Decoration.set(lines)))];
    if (from !== undefined) effects.push(EditorView.scrollIntoView(from, { yMargin: 60 }));
    this.#view.dispatch({ effects });
  }

  /** @param {number} number From 1. */
  goToLine(number) {
    const { from, to } = this.#line(number);
    const effects = EditorView.scrollIntoView(from, { y: "center" });
    this.#view.dispatch({ selection: { anchor: from, head: to }, effects });
    this.#view.focus();
  }

  destroy() {
    this.#view.destroy();
  }

  /** @param {number} number */
  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(number, doc.lines));
  }

  /** @param {keyof typeof GRAMMARS} language */
  #extensions(language) {
    // The page has Ctrl+Enter for Check. Escape and then Tab leaves the editor.
    const usualKeys = defaultKeymap.filter(({ key }) => key !== "Mod-Enter");
    return [
      GRAMMARS[language](),
      look,
      lineNumbers(),
      highlightActiveLine(),
      history(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      closeBrackets(),
      keymap.of([...closeBracketsKeymap, ...usualKeys, ...historyKeymap, indentWithTab]),
      this.#labels.of([]),
      this.#lit.of([]),
      EditorView.updateListener.of(({ transactions }) => {
        for (const transaction of transactions) this.#tell(transaction);
      }),
    ];
  }

  /** @param {Transaction} transaction */
  #tell(transaction) {
    if (!transaction.docChanged || transaction.annotation(FROM_PAGE)) return;
    const { startState, newDoc } = transaction;
    const { from, to } = startState.selection.main;
    const overAll = to - from === startState.doc.length;
    if (overAll && transaction.isUserEvent("input") && newDoc.lines > 1)
      this.#listener.onReplace(newDoc.toString());
    else this.#listener.onEdit(newDoc.toString());
  }
}
