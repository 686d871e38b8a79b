import { FolderOpen, Link } from "lucide-preact";
import { useApp } from "../app.js";
import { ImportDialog } from "../dialogs/ImportDialog.jsx";
import { ShareDialog } from "../dialogs/ShareDialog.jsx";
import logo from "./logo.svg";
import { MainMenu } from "./MainMenu.jsx";
import { NameField } from "./NameField.jsx";
import { Switches } from "./Switches.jsx";

export function Header() {
  const { dialog } = useApp();
  return (
    <header>
      <h1>
        <img src={logo} alt="" width="28" height="28" />
        <span>Cornice</span>
      </h1>
      <NameField />
      <Switches />
      <div class="actions">
        <button type="button" onClick={() => (dialog.value = <ImportDialog />)}>
          <FolderOpen />
          <span class="wide-only">Import</span>
        </button>
        <button type="button" class="primary" onClick={() => (dialog.value = <ShareDialog />)}>
          <Link />
          <span class="wide-only">Share</span>
        </button>
        <MainMenu />
      </div>
    </header>
  );
}
