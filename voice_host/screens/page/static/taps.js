// Sends answers, and tells the player when one did not count.

import { byId, setText } from "./dom.js";
import { send } from "./link.js";

const AFTER_A_TAP = 500; // ms; the second half of a double tap must not answer the next question
const AFTER_A_CHANGE = 900; // nor must a finger that was already on its way when the screen changed
const NOTICE = 2500;
const STALE = 409;

let state, restTimer, noticeTimer;
let tappedAt = -Infinity;
let changeExpected = false;

const main = document.querySelector("main");
const offer = ({ question, scene, choices, card }) => JSON.stringify([question, scene, choices.map((it) => it.key), card]);

function rest(ms) {
  clearTimeout(restTimer);
  main.setAttribute("aria-busy", "true");
  restTimer = setTimeout(() => main.removeAttribute("aria-busy"), ms);
}

export function answerTo(newest) {
  if (state && offer(newest) !== offer(state)) {
    if (!(changeExpected && performance.now() - tappedAt < AFTER_A_TAP)) rest(AFTER_A_CHANGE);
    changeExpected = false;
  }
  state = newest;
}

export function notify(text, ms = NOTICE) {
  clearTimeout(noticeTimer);
  setText(byId("notice"), text);
  if (ms) noticeTimer = setTimeout(() => notify("", 0), ms);
}

export async function answer(route, fields) {
  tappedAt = performance.now();
  changeExpected = true;
  const response = await send(route, { question: state.question, ...fields });
  if (!response) notify(state.words.offline);
  else if (response.status === STALE) notify(state.words.tooLate);
}

export function tap(choice) {
  if (main.hasAttribute("aria-busy")) return;
  const oneOfSeveral = choice.animal && state.scene === "lay-down";
  if (!oneOfSeveral) rest(AFTER_A_TAP);
  answer("tap", { key: choice.key });
}

// A command means the same whatever the question, so only a double tap is held back.
export function command(choice) {
  if (choice.intent !== "pause" && performance.now() - tappedAt < AFTER_A_TAP) return;
  rest(AFTER_A_TAP);
  answer("tap", { key: choice.key });
}

// Every animal looks and acts alike until it is tapped, or the cursor would find the match.
export function claim(animal) {
  const choice = state.choices.find((each) => each.animal === animal);
  if (choice) tap(choice);
  else if (!main.hasAttribute("aria-busy")) notify(state.tokens.length ? state.words.notThatOne : state.words.notHeld);
}
