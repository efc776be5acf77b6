// What the host says. Captions are added and never redrawn, so that a screen reader says each once.

import { byId, make, setText } from "./dom.js";
import { fitWords } from "./fit.js";
import { openSheet } from "./sheet.js";

const log = byId("captions");
const whole = byId("read-all");

let toRead = [];
let asked = false;

// The reply to a question that was tapped here opens by itself, if it is too long for its place.
export function expectReply() {
  asked = true;
}

function readAll() {
  openSheet(byId("reply"), whole.getAttribute("aria-label"), toRead.map((text) => make("p", {}, text)));
}

// The newest is always whole. An older one is whole or unseen, since half of "Don't say it!" would mislead.
export function placeCaptions() {
  log.scrollTop = toRead.length ? 0 : log.scrollHeight;
  const top = log.getBoundingClientRect().top - 2;
  for (const caption of log.children) caption.classList.toggle("cut", caption.getBoundingClientRect().top < top);
  whole.hidden = !toRead.length || log.scrollHeight <= log.clientHeight + 1;
  if (whole.hidden) return;
  fitWords(log); // the button has taken some of their room
  if (asked) readAll();
}

// With no sound, the host's whole reply stays up to be read.
function drawReply(lines) {
  const fresh = JSON.stringify(lines) !== JSON.stringify(toRead);
  toRead = lines;
  if (fresh) log.style.minHeight = "";
  if (fresh) log.replaceChildren(...(lines.length ? [make("p", {}, lines.join(" "))] : []));
  return fresh;
}

export function drawCaptions({ captions, toRead: lines, heard, run, words }, previous) {
  whole.setAttribute("aria-label", words.readAll);
  setText(byId("heard"), heard);
  if (drawReply(lines)) queueMicrotask(() => (asked = false));
  log.classList.toggle("reply", lines.length > 0);
  if (lines.length) return;
  if (previous?.run !== run) log.replaceChildren();
  const newest = Number(log.lastElementChild?.dataset.number ?? -1);
  const fresh = captions.filter(([number]) => number > newest);
  log.append(...fresh.map(([number, text]) => make("p", { "data-number": number }, text)));
  while (log.children.length > captions.length) log.firstElementChild.remove();
  log.style.minHeight = `${log.lastElementChild?.offsetHeight ?? 0}px`;
}

whole.addEventListener("click", readAll);
byId("reply").addEventListener("close", () => (asked = false));
