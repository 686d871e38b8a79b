import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/board.css";
import "./styles/timeline.css";
import "./styles/panel.css";
import "./styles/dialogs.css";
import "./styles/recent.css";
import "./styles/import.css";
import "./styles/check.css";
import "./styles/play.css";
import "./styles/share.css";
import "./styles/phone.css";
import "./styles/print.css";
import { render } from "preact";
import { drawWith } from "./canvas/library.js";
import { publishPalette } from "./canvas/palette.js";
import { Engine } from "./engine/engine.js";
import { App } from "./page/app.js";
import { Page } from "./page/Page.jsx";
import { keepPreferences } from "./storage/preferences.js";
import { startVisit } from "./storage/visit.js";
import { AppContext } from "./ui/context.js";
import { learnWordings, say } from "./words/say.js";

async function start() {
  keepPreferences();
  const engine = await Engine.start();
  learnWordings(engine.quick.wordings());
  drawWith(engine.quick);
  publishPalette();
  const app = new App(engine, await startVisit(engine));
  return (
    <AppContext.Provider value={app}>
      <Page />
    </AppContext.Provider>
  );
}

start()
  .catch((error) => (
    <p class="failure" role="alert">
      {say("page.failure")} <small>{String(error)}</small>
    </p>
  ))
  .then((content) => render(content, document.body));
