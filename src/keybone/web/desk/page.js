// A tournament's desk: everything under /tournament.
import { html } from "../lib/html.js";
import { NotFound } from "../ui/problem.js";

export default function Tournaments() {
  return html`<${NotFound} />`;
}
