// Text that stays whole in the width it is given, whatever the font: it shrinks, and then it wraps.
import { html, useMemo } from "../lib/html.js";

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
const family = getComputedStyle(document.documentElement).fontFamily;

/** A text's width in ems, with a little to spare. @param {string} text @param {boolean} bold */
function ems(text, bold) {
  ruler.font = `${bold ? 800 : 400} 100px ${family}`;
  return ruler.measureText(text).width / 98;
}

/** The style sheet does the fitting, so it needs no second look at the page.
 * @param {{ text: string, bold?: boolean }} props */
export const Fitted = ({ text, bold = false }) =>
  useMemo(() => {
    const whole = ems(text, bold);
    const halves = [...text.matchAll(/ /g)].map(({ index }) =>
      Math.max(ems(text.slice(0, index), bold), ems(text.slice(index + 1), bold)),
    );
    return html`
      <span class="fitted" style=${{ "--whole": whole, "--half": Math.min(whole, ...halves) }}><${bold ? "b" : "span"}>${text}<//></span>`;
  }, [text, bold]);
