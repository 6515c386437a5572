// Tells someone who is reviewing a hand that their friends are waiting at the table.
import { api } from "../lib/api.js";
import { useEffect } from "../lib/html.js";
import { savedTables } from "../lib/tables.js";
import { t } from "../lib/text.js";
import { notify } from "../ui/notices.js";

const EVERY = 5000;

/** @param {import("../wire/types.js").TableView} view */
const othersWait = ({ seat, seats, awaiting }) =>
  seat !== null &&
  awaiting.includes(seat) &&
  seats.some(({ connected, away }, other) => connected && !away && !awaiting.includes(other));

/** It asks now and then, since a socket would say that the player is at the table. @param {string | undefined} id */
export function useTableCall(id) {
  useEffect(() => {
    const { token, summary } = (id && savedTables()[id]) || {};
    if (!summary?.friends.length) return undefined;
    let told = false;
    async function look() {
      if (document.hidden) return;
      const waiting = await api("GET", `/api/tables/${id}`, { token }).then(othersWait, () => told);
      if (waiting && !told) notify(t("review.table-waits"));
      told = waiting;
    }
    const timer = setInterval(look, EVERY);
    return () => clearInterval(timer);
  }, [id]);
}
