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
import "./styles/print.css";
import { render } from "preact";
import { Engine } from "./engine/engine.js";
import { App, AppContext } from "./ui/app.js";
import { Page } from "./ui/Page.jsx";

Engine.start()
  .then(App.start)
  .then(
    (app) =>
      render(
        <AppContext.Provider value={app}>
          <Page />
        </AppContext.Provider>,
        document.body,
      ),
    (error) =>
      render(
        <p class="failure" role="alert">
          Cornice could not start WebAssembly, which runs its solvers. It needs a current browser
          with WebAssembly switched on. <small>{String(error)}</small>
        </p>,
        document.body,
      ),
  );
