import { html } from "lit-html";
import { openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { readText } from "./source.js";
import "./licences.css";

export async function showLicences() {
  const text = await readText("licences.txt").catch(() => null);
  openDialog({
    name: "licences",
    wide: true,
    title: () => t("licences.title"),
    body: () =>
      text === null
        ? html`<p>${t("load.network")}</p>`
        : html`<pre class="licences" lang="en" tabindex="0">${text}</pre>`,
  });
}
