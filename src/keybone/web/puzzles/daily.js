// The daily puzzle: its days, its streak and the line that tells of them.

import { dayAfter } from "../lib/days.js";
import { html } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { currentLocale, t } from "../lib/text.js";
import { Icon } from "../ui/icon.js";
import { ShareButton } from "./sharing.js";

/** @typedef {import("../practice/summary.js").Practice} Practice */

const WEEK = 7;

/** @param {string} day */
export const pathOfDay = (day) => `/puzzles/daily/${day}`;

/** @param {string} day @param {Intl.DateTimeFormatOptions} parts */
export const dayName = (day, parts = { day: "numeric", month: "long" }) =>
  new Intl.DateTimeFormat(currentLocale(), { ...parts, timeZone: "UTC" }).format(new Date(day));

/** The streak is today's, so no other day's line tells of it.
 * @param {{ day: string, practice: Practice, worded?: boolean }} props */
export function ShareDay({ day, practice: { today, dailies, streak }, worded }) {
  const answer = dailies.get(day);
  const words = [
    t("daily.line", { day: dayName(day) }),
    answer && t(answer.right ? "daily.line.right" : "daily.line.wrong"),
    answer && day === today && streak.current > 1 && t("daily.line.streak", { n: streak.current }),
    t("puzzle.line.ask"),
  ];
  return html`<${ShareButton} words=${words.filter(Boolean).join(" ")} path=${pathOfDay(day)} worded=${worded} />`;
}

/** @param {{ practice: Practice }} props */
export const Streak = ({ practice: { streak } }) => html`
  <p class="puzzle-streak">
    <b>${streak.current ? t("daily.streak", { n: streak.current }) : t("daily.streak.none")}</b>
    <small>${streak.best > streak.current ? t("daily.streak.best", { n: streak.best }) : t("daily.streak.rule")}</small>
  </p>`;

/** The days up to today, each leading to its puzzle. @param {{ practice: Practice }} props */
export const Week = ({ practice: { today, dailies } }) => html`
  <ol class="puzzle-week" aria-label=${t("daily.week")}>
    ${Array.from({ length: WEEK }, (_, place) => {
      const day = dayAfter(today, place + 1 - WEEK);
      const answer = dailies.get(day);
      const state = answer ? (answer.right ? "right" : "wrong") : "open";
      return html`
        <li key=${day}>
          <a href=${onSite(pathOfDay(day))} class=${state} aria-current=${day === today ? "date" : undefined}>
            <span class="unseen">${t(`daily.week.${state}`, { day: dayName(day) })}</span>
            <small aria-hidden="true">${dayName(day, { weekday: "short" })}</small>
            <i aria-hidden="true">${answer ? html`<${Icon} name=${answer.right ? "check" : "close"} />` : Number(day.slice(8))}</i>
          </a>
        </li>`;
    })}
  </ol>`;
