// The timeline: a band for the states of each of the first squads, with events and findings above them.

import {palette, pathThrough, prepare} from "./pen.js";

/** @typedef {import("./fight.js").Mark} Mark */

const markRow = 9;

export class Timeline {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./view.js").View} view
   */
  constructor(canvas, view) {
    this.canvas = canvas;
    this.view = view;
  }

  /** @param {number} tick */
  xOf(tick) {
    const {first, last} = this.view.fight.data;
    return 6 + (this.canvas.clientWidth - 12) * (tick - first) / Math.max(last - first, 1);
  }

  /** @param {number} x */
  tickAt(x) {
    const {first, last} = this.view.fight.data;
    return Math.round(first + (x - 6) / (this.canvas.clientWidth - 12) * (last - first));
  }

  /**
   * The mark under a pointer, if there is one.
   * @param {number[]} pixel
   */
  markAt([x, y]) {
    /** @param {Mark} mark */
    const away = mark => Math.abs(this.xOf(mark.tick) - x);
    return this.view.fight.marks.filter(mark => y < 2 * markRow && away(mark) < 8).sort((a, b) => away(a) - away(b))[0];
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} height
   */
  drawStates(context, height) {
    const {squads, data} = this.view.fight;
    const shown = squads.slice(0, height > 50 ? 4 : 2);
    const band = (height - 2 * markRow - 2) / shown.length;
    shown.forEach((squad, row) => {
      const pairs = squad.tracks.changes("state");
      const presence = squad.tracks.changes("present");
      const end = squad.present(data.last) ? data.last : presence[presence.length - 2];
      for (let i = 0; i < pairs.length; i += 2) {
        const name = data.phrases[pairs[i + 1]];
        const [left, right] = [pairs[i], i + 2 < pairs.length ? pairs[i + 2] : end].map(tick => this.xOf(tick));
        const top = 2 * markRow + row * band;
        context.fillStyle = squad.team.colour;
        context.globalAlpha = name === "Press" ? 0.65 : name === "Combat" ? 0.4 : 0.2;
        context.fillRect(left, top, Math.max(right - left - 1, 1), band - 2);
        Object.assign(context, {fillStyle: palette.text, globalAlpha: 1});
        if (band > 11 && context.measureText(name).width < right - left - 8) {
          context.fillText(name, left + 4, top + band / 2 - 1);
        }
      }
    });
  }

  /** A death is a cross, a finding a triangle, and any other event a diamond. */
  draw() {
    const {context, size} = prepare(this.canvas);
    const {fight, moment} = this.view;
    context.clearRect(0, 0, size[0], size[1]);
    this.drawStates(context, size[1]);
    for (const mark of fight.marks) {
      const [x, y] = [this.xOf(mark.tick), markRow - 1];
      const who = fight.soldiers[mark.soldier - 1];
      if (mark.kind === "death") {
        Object.assign(context, {strokeStyle: who.team.colour, lineWidth: 2});
        context.stroke(pathThrough([x - 4, y - 4, x + 4, y + 4], false, pathThrough([x - 4, y + 4, x + 4, y - 4], false)));
      } else if (mark.kind === "finding") {
        context.fillStyle = palette.yellow;
        context.fill(pathThrough([x, y - 6, x + 6, y + 5, x - 6, y + 5]));
      } else {
        context.fillStyle = mark.kind === "throw" || mark.kind === "explosion" ? palette.green : palette.violet;
        context.fill(pathThrough([x, y - 4, x + 3, y, x, y + 4, x - 3, y]));
      }
    }
    context.fillStyle = "#fff";
    context.fillRect(this.xOf(moment) - 1, 0, 2, size[1]);
  }
}
