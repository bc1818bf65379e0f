// Mouse, touch and keyboard.

import {clamp, layerList, speeds} from "./view.js";

/** @typedef {import("./view.js").View} View */

/** @param {MouseEvent} event */
function pixelOf(event) {
  return [event.offsetX, event.offsetY];
}

/**
 * @param {number[]} a
 * @param {number[]} b
 */
function gap(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * One on the storey on show comes before one on another.
 * @param {View} view
 * @param {number[]} pixel
 * @param {number} reach
 */
function soldierAt(view, pixel, reach) {
  /** @param {import("./fight.js").Unit} soldier */
  const away = soldier => gap(view.toScreen(soldier.place(view.moment)), pixel) +
    (soldier.alive(view.tick) && soldier.tracks.number("storey", view.tick) === view.storey ? 0 : 6);
  return view.fight.soldiers.filter(soldier => soldier.present(view.tick) && away(soldier) < reach)
    .sort((a, b) => away(a) - away(b))[0];
}

/**
 * A drag pans, a wheel or a pinch zooms, and a click selects.
 * @param {HTMLElement} canvas
 * @param {View} view
 * @param {() => void} changed
 */
export function listenToMap(canvas, view, changed) {
  /** @type {Map<number, number[]>} */
  const pointers = new Map();
  let travelled = 0;
  canvas.onpointerdown = event => {
    canvas.setPointerCapture(event.pointerId);
    travelled = pointers.size > 0 ? Infinity : 0;
    pointers.set(event.pointerId, pixelOf(event));
  };
  canvas.onpointermove = event => {
    const [before, now] = [pointers.get(event.pointerId), pixelOf(event)];
    if (!before) return;
    pointers.delete(event.pointerId);
    const [other] = pointers.values();
    pointers.set(event.pointerId, now);
    travelled += gap(before, now);
    if (other) view.move(other, other, gap(other, now) / Math.max(gap(other, before), 1));
    else if (travelled > 6) view.move(before, now, 1);
    changed();
  };
  canvas.onpointerup = canvas.onpointercancel = event => {
    if (pointers.delete(event.pointerId) && travelled <= 6) {
      view.select(soldierAt(view, pixelOf(event), event.pointerType === "touch" ? 30 : 20));
      changed();
    }
  };
  canvas.onwheel = event => {
    event.preventDefault();
    view.move(pixelOf(event), pixelOf(event), Math.exp(-event.deltaY / (event.deltaMode === 0 ? 500 : 15)));
    changed();
  };
}

/**
 * A drag scrubs, and a click on a mark goes to it.
 * @param {import("./timeline.js").Timeline} timeline
 * @param {() => void} changed
 */
export function listenToTimeline(timeline, changed) {
  const {canvas, view} = timeline;
  canvas.onpointerdown = event => {
    canvas.setPointerCapture(event.pointerId);
    view.step(timeline.tickAt(event.offsetX) - view.tick);
    view.goTo(timeline.markAt(pixelOf(event)));
    changed();
  };
  canvas.onpointermove = event => {
    const mark = timeline.markAt(pixelOf(event));
    canvas.title = mark ? mark.text : "";
    if (canvas.hasPointerCapture(event.pointerId)) {
      view.step(timeline.tickAt(event.offsetX) - view.tick);
      changed();
    }
  };
}

/**
 * The app's own keys, where it has them.
 * @param {View} view
 * @param {() => void} changed
 */
export function listenToKeys(view, changed) {
  const middle = () => view.screen.map(side => side / 2);
  /**
   * @param {number} x
   * @param {number} y
   */
  const pan = (x, y) => view.move(middle(), [middle()[0] - x, middle()[1] - y], 1);
  /** @param {number} notches */
  const shiftSpeed = notches => (view.speed = speeds[clamp(speeds.indexOf(view.speed) + notches, 0, speeds.length - 1)]);
  const selectNext = () => {
    const living = view.fight.soldiers.filter(soldier => soldier.alive(view.tick));
    view.select(living[(living.findIndex(soldier => soldier === view.selected) + 1) % living.length]);
  };
  /** @type {Record<string, () => void>} */
  const keys = {
    " ": () => view.togglePlay(), ".": () => view.step(1), ",": () => view.step(-1),
    "+": () => shiftSpeed(1), "=": () => shiftSpeed(1), "-": () => shiftSpeed(-1),
    "]": () => view.goTo(view.fight.marks.find(mark => mark.tick > view.tick)),
    "[": () => view.goTo(view.fight.marks.filter(mark => mark.tick < view.tick).pop()),
    "ArrowLeft": () => pan(-60, 0), "ArrowRight": () => pan(60, 0),
    "ArrowUp": () => pan(0, -60), "ArrowDown": () => pan(0, 60),
    "z": () => view.move(middle(), middle(), 1.25), "x": () => view.move(middle(), middle(), 0.8),
    "Home": () => (view.span = 0),
    "PageUp": () => view.showStorey(view.storey + 1), "PageDown": () => view.showStorey(view.storey - 1),
    "s": selectNext, "Escape": () => view.select(undefined),
  };
  layerList.forEach(([key], index) => (keys[index + 1] = () => view.toggleLayer(key)));
  document.onkeydown = event => {
    const act = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    const inAList = event.target instanceof HTMLSelectElement && event.key.startsWith("Arrow");
    if (act && !event.ctrlKey && !event.metaKey && !event.altKey && !inAList) {
      event.preventDefault();
      act();
      changed();
    }
  };
}
