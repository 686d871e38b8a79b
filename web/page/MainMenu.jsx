/** @import { ComponentChild } from "preact" */
import {
  ClipboardPaste,
  Ellipsis,
  Eye,
  FilePlus,
  History,
  ImageDown,
  Languages,
  LifeBuoy,
  Ruler,
  Save,
} from "lucide-preact";
import { ExportDialog } from "../files/ExportDialog.jsx";
import { newBoard, saveToFile } from "../files/fileActions.js";
import { ImportDialog } from "../files/ImportDialog.jsx";
import { RecentDialog } from "../files/RecentDialog.jsx";
import { isSealed } from "../model/workspace.js";
import { RevealDialog } from "../play/RevealDialog.jsx";
import { CoordinatesDialog } from "../ui/CoordinatesDialog.jsx";
import { useApp } from "../ui/context.js";
import { Menu } from "../ui/controls/Menu.jsx";
import { isPhone } from "../ui/screen.js";
import { say } from "../words/say.js";
import { HelpDialog } from "./HelpDialog.jsx";
import { LanguageDialog } from "./LanguageDialog.jsx";

export function MainMenu() {
  const app = useApp();
  const workspace = app.editor.workspace.value;
  /** @param {ComponentChild} content */
  const show = (content) => () => (app.dialog.value = content);
  const boards = [
    { icon: FilePlus, label: say("files.new"), run: () => newBoard(app) },
    { icon: History, label: say("recent.title"), run: show(<RecentDialog />) },
  ];
  // A larger screen has this in the header.
  const inputs = [
    { icon: ClipboardPaste, label: say("files.import"), run: show(<ImportDialog />) },
  ];
  const outputs = [
    { icon: Save, label: say("files.save"), run: () => saveToFile(app) },
    { icon: ImageDown, label: say("files.export"), run: show(<ExportDialog />) },
  ];
  const reveal = { icon: Eye, label: say("reveal.ask"), run: show(<RevealDialog mode="draw" />) };
  const reader = [
    { icon: Ruler, label: say("notation.open"), run: show(<CoordinatesDialog />) },
    { icon: Languages, label: say("language.open"), run: show(<LanguageDialog />) },
    { icon: LifeBuoy, label: say("help.title"), run: show(<HelpDialog />) },
  ];
  const groups = [
    boards,
    app.mode.value.isGame || !isPhone.value ? outputs : [...inputs, ...outputs],
    isSealed(workspace) ? [reveal, ...reader] : reader,
  ];
  return <Menu icon={Ellipsis} label={say("page.menu")} groups={groups} />;
}
