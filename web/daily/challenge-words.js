import { formatNumber, t } from "../ui/i18n.js";

/** @import { Played } from "../generated/protocol/daily.js" */

/** @param {Played} played */
export const errorRate = (played) =>
  played.errorRate === null
    ? "–"
    : formatNumber(played.errorRate, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** @param {Played} sender */
export const nameOf = (sender) => sender.name || t("challenge.unnamed");
