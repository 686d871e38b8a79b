import { Ellipsis, Keyboard } from "lucide-preact";
import { useApp } from "./app.js";
import { Menu } from "./Menu.jsx";
import { ShortcutsDialog } from "./ShortcutsDialog.jsx";

export function MainMenu() {
  const { dialog } = useApp();
  /** @param {import("preact").ComponentChild} content */
  const show = (content) => () => (dialog.value = content);
  const help = [{ icon: Keyboard, label: "Keyboard shortcuts", run: show(<ShortcutsDialog />) }];
  return <Menu icon={Ellipsis} label="Menu" groups={[help]} />;
}
