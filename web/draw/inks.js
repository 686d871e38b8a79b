/** @import { Content } from "../model/edits.js" */
/** @import { Editor } from "../model/editor.js" */
/** @import { Kind } from "../rules/specials.js" */
/** @import { Ink } from "../ui/board/gestures.js" */
import { computed, signal } from "@preact/signals";
import { OPEN, WALL } from "../model/edits.js";
import { allSpecials, heedsSpecials } from "../rules/specials.js";

/** @typedef {"wall" | "open" | Kind} InkKind */

/** What the palette offers, and which of it is in hand. Where the rules heed only walls, that is a wall. */
export class Inks {
  #wanted = signal(/** @type {InkKind} */ ("wall"));
  /** Each kind remembers the variant that it last had. */
  #variants = signal(/** @type {Partial<Record<InkKind, Content>>} */ ({}));

  /** @param {Editor} editor */
  constructor(editor) {
    const rules = computed(() => editor.settled.value.rules);
    /** @type {import("@preact/signals").ReadonlySignal<InkKind[]>} */
    this.kinds = computed(() =>
      heedsSpecials({ rules: rules.value })
        ? ["wall", "open", ...new Set(allSpecials().map(({ kind }) => kind))]
        : ["wall"],
    );
    this.kind = computed(() => (this.kinds.value.length > 1 ? this.#wanted.value : "wall"));
  }

  /** @returns {Ink} */
  get ink() {
    const kind = this.kind.value;
    return kind === "portal" ? portals() : this.contentOf(kind);
  }

  /** Those of the kind in hand that one can choose between. */
  get variants() {
    const kind = this.kind.value;
    const variants = allSpecials().filter((special) => special.kind === kind);
    return kind === "portal" || variants.length < 2 ? [] : variants;
  }

  /** @param {InkKind} kind @returns {Content} */
  contentOf(kind) {
    if (kind === "wall") return WALL;
    const first = allSpecials().find((special) => special.kind === kind);
    return this.#variants.value[kind] ?? first?.content ?? OPEN;
  }

  /** @param {InkKind} kind @param {Content} [variant] */
  choose(kind, variant) {
    this.#wanted.value = kind;
    if (variant) this.#variants.value = { ...this.#variants.peek(), [kind]: variant };
  }

  /** @param {-1 | 1} way */
  shiftKind(way) {
    this.choose(beside(this.kinds.peek(), this.kind.peek(), way));
  }

  /** @param {-1 | 1} way */
  shiftVariant(way) {
    const kind = this.kind.peek();
    const contents = this.variants.map(({ content }) => content);
    if (contents.length > 0) this.choose(kind, beside(contents, this.contentOf(kind), way));
  }
}

export const portals = () =>
  allSpecials().flatMap(({ kind, content }) => (kind === "portal" ? content : []));

/** @template T @param {T[]} ring @param {T} item @param {-1 | 1} way */
const beside = (ring, item, way) => ring[(ring.indexOf(item) + way + ring.length) % ring.length];
