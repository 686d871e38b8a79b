import { Ellipsis, FilePlus, FolderOpen, History, ImageDown, Keyboard, Save } from "lucide-preact";
import { useApp } from "../app.js";
import { Menu } from "../controls/Menu.jsx";
import { ExportDialog } from "../dialogs/ExportDialog.jsx";
import { RecentDialog } from "../dialogs/RecentDialog.jsx";
import { ShortcutsDialog } from "../dialogs/ShortcutsDialog.jsx";
import { newBoard, saveToFile } from "../fileActions.js";
import { openFile } from "../imports.jsx";

export function MainMenu() {
  const app = useApp();
  /** @param {import("preact").ComponentChild} content */
  const show = (content) => () => (app.dialog.value = content);
  const boards = [
    { icon: FilePlus, label: "New board", run: () => newBoard(app) },
    { icon: History, label: "Recent", run: show(<RecentDialog />) },
  ];
  const files = [
    { icon: FolderOpen, label: "Open a file…", run: () => openFile(app) },
    { icon: Save, label: "Save to a file", run: () => saveToFile(app) },
    { icon: ImageDown, label: "Export or print…", run: show(<ExportDialog />) },
  ];
  const help = [{ icon: Keyboard, label: "Keyboard shortcuts", run: show(<ShortcutsDialog />) }];
  return <Menu icon={Ellipsis} label="Menu" groups={[boards, files, help]} />;
}
