import { html } from "lit-html";
import { openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";

/** @param {{store: import("./store.js").Store, engine: import("../runtime/engine.js").Engine, onImported(): void}} _ */
export function openDataPanel(_) {
  openDialog({ name: "data", title: () => t("data.title"), body: () => html`` });
}
