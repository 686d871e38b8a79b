import { computed } from "@preact/signals";
import { STATEMENTS } from "../model/examples.js";
import { useApp } from "../ui/context.js";
import { Dialog } from "../ui/controls/Dialog.jsx";
import { say } from "../words/say.js";
import { ShortcutsDialog } from "./ShortcutsDialog.jsx";

const JOBS = /** @type {const} */ (["draw", "learn", "play", "share", "check", "keep"]);

/** The build puts them in the page. The address is made when Help first opens. */
const licences = computed(() => {
  const holder = /** @type {HTMLTemplateElement} */ (document.getElementById("licences"));
  const text = holder.content.textContent ?? "";
  return URL.createObjectURL(new Blob([text], { type: "text/plain; charset=utf-8" }));
});

export function HelpDialog() {
  const { dialog, showsWelcome } = useApp();
  function welcome() {
    dialog.value = null;
    showsWelcome.value = true;
  }
  return (
    <Dialog title={say("help.title")} wide>
      <p>{say("welcome.purpose")}</p>
      <div class="pair">
        {JOBS.map((job) => (
          <section key={job}>
            <h3>{say(`help.${job}`)}</h3>
            <p>{say(`help.${job}.about`)}</p>
          </section>
        ))}
      </div>
      <div class="row help-links">
        <button type="button" class="link" onClick={welcome}>
          {say("welcome.again")}
        </button>
        {STATEMENTS.map(({ problem, address }) => (
          <a key={problem} href={address} target="_blank" rel="noreferrer">
            {say("help.statement", { problem })}
          </a>
        ))}
        <button type="button" class="link" onClick={() => (dialog.value = <ShortcutsDialog />)}>
          {say("keys.title")}
        </button>
        <a href={licences.value} target="_blank" rel="noreferrer">
          {say("help.licences")}
        </a>
      </div>
    </Dialog>
  );
}
