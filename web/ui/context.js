/** @import { App } from "../page/app.js" */
import { createContext } from "preact";
import { useContext } from "preact/hooks";

export const AppContext = createContext(/** @type {App | null} */ (null));

export const useApp = () => /** @type {App} */ (useContext(AppContext));
