/** @import { Workspace } from "../../model/workspace.js" */
import { ArrowLeft, ArrowRight, Copy, EllipsisVertical, Plus, Trash2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { addBoard } from "../../files/fileActions.js";
import { deleted, duplicated, movedBy } from "../../model/packs.js";
import { useApp } from "../../ui/context.js";
import { IconButton } from "../../ui/controls/IconButton.jsx";
import { Menu } from "../../ui/controls/Menu.jsx";
import { say } from "../../words/say.js";
import { Cards } from "./Cards.jsx";
import "./pack.css";

/** The pack's boards in a row, and what can be done to them. One board alone has no strip. */
export function Strip() {
  const app = useApp();
  const { editor } = app;
  const isPack = editor.pack.value.puzzles.length > 1;
  useFocusKept(isPack);
  if (!isPack) return null;

  /** @param {(workspace: Workspace) => Workspace} change */
  const apply = (change) => () => editor.update(change);
  const groups = [
    [
      { icon: ArrowLeft, label: say("pack.earlier"), run: apply((shown) => movedBy(shown, -1)) },
      { icon: ArrowRight, label: say("pack.later"), run: apply((shown) => movedBy(shown, 1)) },
    ],
    [
      { icon: Copy, label: say("pack.duplicate"), run: apply(duplicated) },
      { icon: Trash2, label: say("pack.delete"), run: apply(deleted) },
    ],
  ];
  return (
    <section class="bar strip" aria-label={say("pack.strip")}>
      <Cards />
      <div class="strip-actions">
        <IconButton icon={Plus} label={say("pack.addBoard")} onClick={() => addBoard(app)} />
        <Menu icon={EllipsisVertical} label={say("pack.menu")} groups={groups} />
      </div>
    </section>
  );
}

/** The strip and the lone board's button take each other's place, and so the focus too. @param {boolean} isPack */
function useFocusKept(isPack) {
  const hadFocus = document.activeElement?.closest(".strip, .add-board");
  useEffect(() => {
    const heir = document.querySelector(isPack ? ".cards" : ".add-board");
    if (hadFocus && heir instanceof HTMLElement) heir.focus();
  }, [isPack]);
}
