import { html } from "lit-html";
import { openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { IS_SINGLE_FILE, readEmbedded } from "./source.js";
import "./licences.css";

async function readLicences() {
  if (IS_SINGLE_FILE) return new TextDecoder().decode(await readEmbedded("licences.txt"));
  const response = await fetch("licences.txt");
  return response.ok ? response.text() : null;
}

export async function showLicences() {
  const text = await readLicences().catch(() => null);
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
