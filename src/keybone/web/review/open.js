// The page that takes a record as a file or as pasted text, and says what is wrong with it.
import { ApiError, api } from "../lib/api.js";
import { html, useEffect, useRef, useState } from "../lib/html.js";
import { navigateFromHere } from "../lib/router.js";
import { onSite } from "../lib/site.js";
import { recall, remember } from "../lib/storage.js";
import { ago, t } from "../lib/text.js";
import { TopBar } from "../ui/bar.js";
import { Icon, IconButton } from "../ui/icon.js";
import { notify } from "../ui/notices.js";
import { checkSize, faultCause, faultPlace } from "../ui/record-faults.js";
import { EXAMPLE } from "./example.js";
import { forgetRecord, openedRecords, openRecord } from "./records.js";

/** More text than this would crawl in a phone's text box, and crowd the games out of its storage. */
const LARGEST_EDITED = 200_000;
const LONGEST_QUOTE = 120;

/** A faulty file's lines, to mend. The server knows its encoding; without an answer there are none.
 * @param {Blob} file @returns {Promise<string[]>} */
const linesOf = (file) =>
  api("POST", "/api/review/text", { body: file }).then(
    (text) => text.split(/\r\r?\n|[\r\n]/),
    () => [],
  );

/** @param {{ error: ApiError, quote?: string, file?: string, onShow?: () => void }} props */
function Fault({ error, quote, file, onShow }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => ref.current?.scrollIntoView({ block: "nearest" }), [error]);
  return html`
    <div class="fault stack" id="fault" role="alert" ref=${ref}>
      <h2><${Icon} name="warning" />${faultPlace(error)}</h2>
      ${file && html`<small class="clip">${t("record.in-file", { file })}</small>`}
      ${quote && html`<code>${quote}</code>`}
      <p>${faultCause(error)}</p>
      ${onShow && html`<button type="button" class="button" onClick=${onShow}>${t("record.show")}</button>`}
    </div>`;
}

function Earlier() {
  const [records, setRecords] = useState(openedRecords);
  /** @param {string} id */
  const forget = (id) => forgetRecord(id).then(() => setRecords(openedRecords()));
  if (!records.length) return null;
  return html`
    <section class="card earlier">
      <h2>${t("record.earlier")}</h2>
      <ul class="divided links">
        ${records.map(
          ({ id, name, game, count, opened }) => html`
            <li key=${id}>
              <a href=${onSite(`/review/r/${id}`)}>
                <div>
                  <b class="clip">${name}</b>
                  <small>${t(`game.${game}`)} · ${t("record.hands", { n: count })} · ${ago(opened)}</small>
                </div>
              </a>
              <${IconButton} icon="trash" label=${t("record.forget", { name })} onClick=${() => forget(id)} />
            </li>`,
        )}
      </ul>
    </section>`;
}

export function OpenRecord() {
  const [text, setText] = useState(() => recall("record-draft", ""));
  const [fault, setFault] = useState(
    /** @type {{ error: ApiError, quote?: string, file?: string, inBox: boolean } | null} */ (null),
  );
  const [busy, setBusy] = useState(false);
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));

  /** @param {string} typed */
  function write(typed) {
    setText(typed);
    remember("record-draft", typed.length <= LARGEST_EDITED ? typed : null);
  }

  /** @param {Blob} source */
  async function open(source) {
    const navigate = navigateFromHere();
    setFault(null);
    setBusy(true);
    try {
      checkSize(source);
      const id = await openRecord(source);
      if (!(source instanceof File)) write("");
      navigate(`/review/r/${id}`);
    } catch (cause) {
      const error = cause instanceof ApiError ? cause : new ApiError(0, "unknown");
      const { line } = error.params;
      const lines = line ? await linesOf(source) : [];
      // A file goes into the box to be mended, but never over what was typed there.
      const whole = lines.join("\n");
      const free = !text || text === whole;
      const moved = source instanceof File && lines.length > 0 && free && source.size <= LARGEST_EDITED;
      if (moved) write(whole);
      const quote = lines[line - 1]?.trim().slice(0, LONGEST_QUOTE);
      const file = source instanceof File && !moved ? source.name : undefined;
      setFault({ error, quote, file, inBox: !file });
    }
    setBusy(false);
  }

  function showLine() {
    const [area, line] = [/** @type {HTMLTextAreaElement} */ (box.current), fault?.error.params.line];
    const lines = area.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    area.focus();
    area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.scrollTo(0, ((line - 0.5) / lines.length) * area.scrollHeight - area.clientHeight / 2);
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (text.trim()) open(new Blob([text]));
    else notify(t("record.empty"));
  }

  /** @param {Event & { currentTarget: HTMLInputElement }} event */
  function pick({ currentTarget: input }) {
    if (input.files?.[0]) open(input.files[0]);
    // So that the same file, once mended, can be picked again.
    input.value = "";
  }

  /** @param {DragEvent} event */
  function drop(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") open(event.dataTransfer.files[0]);
  }

  return html`
    <${TopBar} title=${t("record.title")} back="/" />
    <main class="page" onDragOver=${drop} onDrop=${drop}>
      <p class="muted">${t("record.lead")}</p>
      <form class="card stack record-form" onSubmit=${submit}>
        <button type="button" class="button" disabled=${busy} onClick=${() => picker.current?.click()}>
          <${Icon} name="upload" />${t("record.file")}
        </button>
        <input ref=${picker} type="file" hidden onChange=${pick} />
        <div class="field">
          <label for="record">${t("record.text")}</label>
          <textarea id="record" ref=${box} rows="7" wrap="off" value=${text} spellcheck=${false} autocapitalize="off"
            placeholder=${EXAMPLE} aria-invalid=${Boolean(fault?.inBox)} aria-describedby=${fault ? "fault" : undefined}
            onInput=${(/** @type {any} */ event) => write(event.currentTarget.value)} />
        </div>
        ${fault && html`<${Fault} ...${fault} onShow=${fault.inBox && fault.error.params.line && showLine} />`}
        <div class="row fill">
          ${!text && html`<button type="button" class="button" onClick=${() => write(EXAMPLE)}>${t("record.example")}</button>`}
          <button class="button primary" disabled=${busy}>${t(busy ? "record.reading" : "record.open")}</button>
        </div>
      </form>
      <${Earlier} />
    </main>`;
}
