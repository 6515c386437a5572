// Bringing a player here, by a code or a link. Neither does anything until the reader has seen whose it is.
import { ApiError, api, errorText } from "../lib/api.js";
import { html, useLayoutEffect, useState } from "../lib/html.js";
import { refreshDevice } from "../lib/player.js";
import { navigateFromHere } from "../lib/router.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { Field } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Note, notify } from "../ui/notices.js";
import { Fault, useTask } from "../ui/task.js";
import { changePerson, nameOf, Person } from "./people.js";
import { secretIn, secretOf } from "./secret.js";

/** @typedef {import("../wire/types.js").Device} Device */
/** @typedef {import("../wire/types.js").Who} Who */

/** Far more than any secret, and less than the server would refuse to read. */
const LONGEST = 100;

/** @param {string} secret @returns {Promise<Who>} */
async function whose(secret) {
  // Seats in storage may be about to make a player here, which changes the question.
  await refreshDevice();
  if (!secret || secret.length > LONGEST) throw new ApiError(404, "no-pass");
  return api("POST", "/api/device/check", { body: { secret } });
}

/** Somebody with no name is known by where they come from. @param {Who} who @param {"brings" | "here"} from */
const introduce = (who, from) =>
  who.name
    ? { title: who.name, hint: t(`devices.arrive.${from}`) }
    : { title: t(`devices.arrive.${from}.unnamed`), hint: t("devices.arrive.no-name") };

/** @param {{ secret: string, who: Who, me: Who | null }} props */
function Question({ secret, who, me }) {
  const { run, error } = useTask();
  const [going, setGoing] = useState(/** @type {{ me: Who | null } | null} */ (null));
  /** @param {boolean} merge */
  async function arrive(merge) {
    // It would use the code up for nothing.
    if (!navigator.cookieEnabled) throw new ApiError(400, "no-cookies");
    setGoing({ me });
    const navigate = navigateFromHere();
    const { me: arrived } = await changePerson("POST", "device/arrivals", { secret, merge }).catch(
      (error) => {
        setGoing(null);
        throw error;
      },
    );
    if (!arrived) throw new ApiError(400, "no-cookies");
    notify(t("devices.switched", { name: nameOf(arrived) }));
    navigate("/", { replace: true });
  }
  const here = going ? going.me : me;
  /** @param {"same" | "other"} answer */
  const choice = (answer) => html`
    <button type="button" class="button device-answer" onClick=${() => run(() => arrive(answer === "same"))}>
      ${t(`devices.arrive.${answer}`)} <small>${t(`devices.arrive.${answer}.hint`)}</small>
    </button>`;
  const person = html`<${Person} who=${who} ...${introduce(who, "brings")} />`;
  if (here?.player === who.player)
    return html`${person}<p>${t("devices.arrive.already")}</p><a class="button primary big" href=${onSite("/")}>${t("home")}</a>`;
  if (!here)
    return html`
      ${person}
      <p>${t("devices.arrive.text")}</p>
      <${Fault} error=${error} />
      <button type="button" class="button primary big" onClick=${() => run(() => arrive(false))}>${t("devices.arrive.do")}</button>`;
  return html`
    ${person}
    <${Person} who=${here} ...${introduce(here, "here")} />
    ${!who.name && !here.name && html`<p>${t("devices.arrive.no-names")}</p>`}
    <${Note}>${t("devices.arrive.warning")}<//>
    <${Fault} error=${error} />
    ${choice("other")} ${choice("same")}`;
}

/** @param {{ secret: string, device: Device | undefined, who?: Who, onClose: () => void }} props */
function ArrivalDialog({ secret, device, who: known, onClose }) {
  const [who, setWho] = useState(known);
  const check = async () => setWho(await whose(secret));
  const { run, error } = useTask(known ? undefined : check);
  const me = device?.me ?? null;
  const title = !who
    ? "devices.come"
    : me && me.player !== who.player
      ? "devices.arrive.merge"
      : "devices.arrive";
  return html`
    <${Dialog} title=${t(title)} onClose=${onClose}>
      ${who && device ? html`<${Question} secret=${secret} who=${who} me=${me} />` : !error && html`<p class="muted">${t("loading")}</p>`}
      <${Fault} error=${error} />
      ${error && error.code !== "no-pass" && html`<button type="button" class="button" onClick=${() => run(check)}>${t("retry")}</button>`}
    <//>`;
}

/** @param {{ device: Device | undefined }} props */
export function Arrive({ device }) {
  const [typed, setTyped] = useState("");
  const [blank, setBlank] = useState(false);
  const [pass, setPass] = useState(/** @type {{ secret: string, who?: Who } | null} */ (null));
  const { run, error } = useTask();
  // After every draw, since a link may be opened in a tab that is already on this page.
  useLayoutEffect(() => {
    const secret = secretIn(location.hash);
    if (secret === undefined) return;
    history.replaceState(history.state, "", location.pathname);
    setPass({ secret });
  });
  /** @param {Event} event */
  function check(event) {
    event.preventDefault();
    const secret = secretOf(typed);
    setBlank(!secret);
    if (secret) run(async () => setPass({ secret, who: await whose(secret) }));
  }
  return html`
    ${
      device &&
      html`
        <form class="card stack" onSubmit=${check}>
          <div><h2>${t("devices.come")}</h2><p class="muted">${t("devices.come.text")}</p></div>
          <${Field} label=${t("devices.come.label")} value=${typed} onInput=${setTyped} error=${blank ? t("devices.come.blank") : error && errorText(error)}
            class="device-input" autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck=${false} enterkeyhint="go" />
          <button type="submit" class=${device.me ? "button" : "button primary"}>${t("devices.come.do")}</button>
        </form>`
    }
    ${pass && html`<${ArrivalDialog} key=${pass.secret} ...${pass} device=${device} onClose=${() => setPass(null)} />`}`;
}
