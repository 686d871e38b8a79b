// The shared styles come first, so that a part's own can override them.
import "./ui/theme.css";
import "./ui/controls/controls.css";
import "./page/layout.css";
import "./ui/board/board.css";
import "./ui/panel.css";
import "./ui/controls/dialogs.css";
import "./page/phone.css";
import { render } from "preact";
import { drawWith } from "./canvas/library.js";
import { publishPalette } from "./canvas/palette.js";
import { Embed } from "./embed/Embed.jsx";
import { Engine } from "./engine/engine.js";
import { install } from "./hosted/install.js";
import { App } from "./page/app.js";
import { Page } from "./page/Page.jsx";
import { keepPreferences } from "./storage/preferences.js";
import { isEmbed } from "./storage/query.js";
import { startEmbed, startVisit } from "./storage/visit.js";
import { AppContext } from "./ui/context.js";
import { ignoreStrayGestures } from "./ui/strayGestures.js";
import { language } from "./words/languages.js";
import { learnWordings, say } from "./words/say.js";

async function start() {
  ignoreStrayGestures();
  keepPreferences();
  language.subscribe((tag) => (document.documentElement.lang = tag));
  const engine = await Engine.start();
  learnWordings(engine.quick.wordings);
  drawWith(engine.quick);
  publishPalette();
  return isEmbed(location.href) ? embed(engine) : page(engine);
}

/** @param {Engine} engine */
async function page(engine) {
  const app = new App(engine, await startVisit(engine));
  install(app);
  return (
    <AppContext.Provider value={app}>
      <Page />
    </AppContext.Provider>
  );
}

/** @param {Engine} engine */
async function embed(engine) {
  const session = await startEmbed(engine);
  // The welcome board must not pass for the one that the author meant.
  if (session.editor.workspace.peek() === session.placeholder) {
    return (
      <p class="failure" role="alert">
        {session.problem.peek() || say("embed.empty")}
      </p>
    );
  }
  return (
    <AppContext.Provider value={new App(engine, session, { embedded: true })}>
      <Embed />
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
