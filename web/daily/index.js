// The daily deal's screen: its calendar, the deal being played, or the deal's result.

import "words:daily";
import { forgetParameter, setParameter } from "../panels/link.js";
import { openScreen, topScreen } from "../panels/screens.js";
import { Refusal } from "../runtime/failure.js";
import { announce } from "../ui/announcer.js";
import { isDialogOpen } from "../ui/dialog.js";
import { explain, t } from "../ui/i18n.js";
import { isFreeEnter, listenToKeys } from "../ui/keys.js";
import { createDealTable } from "./deal-table.js";
import { homeSheets } from "./home.js";
import { markText } from "./mark.js";
import { page } from "./page.js";
import { resultSheets } from "./result.js";
import { createShareBox } from "./share.js";
import { today } from "./today.js";

/** @import { Calendar, DealReply, Milestones } from "../generated/protocol/daily.js" */
/** @import { Services } from "./types.js" */

const A_MINUTE_MS = 60_000;

let isOpen = false;

/** Every stored day, less its cards. @param {Services} services */
async function storedDays({ store }) {
  const days = Object.entries(await store.features.all("daily"));
  return Object.fromEntries(days.map(([date, { began, result }]) => [date, { began, result }]));
}

/**
 * @param {Services} services
 * @param {{linked?: string, onClose(): void}} options `linked` is the date in the page's address
 */
export async function openDaily(services, { linked, onClose }) {
  if (isOpen) return;
  isOpen = true;
  const { engine, statistics, onFailure } = services;
  /** @type {Calendar | null} */
  let calendar = null;
  /** @type {Milestones | null} */
  let milestones = null;
  /** @type {DealReply | null} */
  let finished = null;
  /** The date of the deal that is being played, or whose result is on show. */
  let date = "";
  /** @type {string | undefined} */
  let month;
  /** The date on which the calendar was read. */
  let readOn = "";
  let isBusy = true;

  /** @param {string} [featured] */
  async function readCalendar(featured) {
    const days = await storedDays(services);
    const choices = { ...(featured !== undefined && { date: featured }), ...(month && { month }) };
    readOn = today();
    calendar = await engine.ask({ op: "daily.calendar", today: readOn, days, ...choices });
  }

  async function readMilestones() {
    await statistics.addUpNewGames();
    const days = await storedDays(services);
    milestones = await statistics.ask({ op: "daily.milestones", today: today(), days }, ["totals"]);
    screen.redraw();
  }

  /** Runs one change of screen at a time. @param {() => Promise<unknown>} change */
  async function run(change) {
    if (isBusy) return;
    isBusy = true;
    screen.redraw();
    await change().catch(onFailure);
    isBusy = false;
    screen.redraw();
  }

  /** @type {(wanted: string, again?: boolean) => Promise<void>} */
  async function openDeal(wanted, again = false) {
    date = wanted;
    // So that a reload comes back to it.
    setParameter("daily", date);
    await deal.open(date, again);
    scrollTo(0, 0);
  }

  /** @param {DealReply} reply */
  async function showResult(reply) {
    await readCalendar(date);
    finished = reply;
    deal.clear();
    if (reply.day.result) announce(markText(reply.day.result.mark));
  }

  const actions = {
    openDeal: (/** @type {string} */ wanted) => run(() => openDeal(wanted)),
    tryAgain: () => run(() => openDeal(date, true)),
    showMonth: (/** @type {string} */ wanted) =>
      run(() => {
        month = wanted;
        return readCalendar(calendar?.featured.date);
      }),
    showHome: () =>
      run(async () => {
        await readCalendar();
        finished = null;
        deal.clear();
        forgetParameter("daily");
        scrollTo(0, 0);
        announce(t("menu.daily"));
        readMilestones().catch(onFailure);
      }),
  };

  function template() {
    if (deal.table.scene()) return deal.table.element;
    const frame = { title: t("menu.daily"), close: screen.close, notices: services.notices(true) };
    const result = finished?.day.result;
    if (!finished || !result) {
      return page({ ...frame, name: "home", sheets: calendar && homeSheets(calendar, milestones, actions) });
    }
    const streak = calendar?.featuredStreak ?? 0;
    return page({
      ...frame,
      name: "result",
      sheets: resultSheets({ date, deal: finished, result, streak, shareBox, actions }),
    });
  }

  function pressEnter() {
    if (finished) void actions.showHome();
    else if (calendar) void actions.openDeal(calendar.featured.date);
  }

  const listening = new AbortController();
  /** @type {import("../panels/screens.js").Screen} */
  const shown = {
    template,
    phase: () => deal.table.scene()?.view.phase ?? (finished ? "over" : calendar ? "menu" : "loading"),
    prompt: () => deal.table.scene()?.prompt?.kind ?? (finished && !deal.table.scene() ? "over" : ""),
    waiting: () => !isBusy && (deal.table.scene()?.waiting ?? true),
    onClose() {
      isOpen = false;
      listening.abort();
      clearInterval(clock);
      deal.destroy();
      forgetParameter("daily");
      onClose();
    },
  };
  const screen = openScreen(shown);
  const shareBox = createShareBox(screen.redraw, { isMain: false });
  const deal = createDealTable(services, { draw: screen.redraw, leave: actions.showHome, onOver: showResult });
  listenToKeys((event) => {
    const isOnShow = topScreen() === shown && !isDialogOpen() && !deal.table.scene();
    return isOnShow && isFreeEnter(event) ? pressEnter : undefined;
  }, listening.signal);

  // A calendar that was left open overnight must offer the new day's deal.
  function catchUp() {
    if (readOn === today() || finished || deal.table.scene()) return;
    month = undefined;
    void actions.showHome();
  }
  document.addEventListener("visibilitychange", catchUp, { signal: listening.signal });
  const clock = setInterval(catchUp, A_MINUTE_MS);

  try {
    await readCalendar(linked);
    const isBegun = linked !== undefined && (await services.store.features.get("daily", linked));
    if (listening.signal.aborted) return;
    if (isBegun) await openDeal(linked);
    else readMilestones().catch(onFailure);
  } catch (error) {
    if (!(error instanceof Refusal)) return onFailure(error);
    services.addNotice("daily", () => explain(error));
    return screen.close();
  }
  isBusy = false;
  screen.redraw();
}
