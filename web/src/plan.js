// The level, drawn as an architect's plan: one storey sharp, and those below it dimmed.

import {palette, pathThrough} from "./pen.js";

/** @typedef {import("./pen.js").Pen} Pen */

/**
 * The kinds that soldiers stand on, in the order in which they are drawn.
 * @type {Record<string, string>}
 */
const underfoot = {water: "#25475d", pit: "#0b0d10", platform: "#414c4a", ramp: "#353e3d", floor: "#394246", stairs:
  "#8794a0"};
/** @type {Record<string, string>} */
const upright = {low: "#857a5c", thin: "#b9825a", wall: "", window: "#7fd0e6", ladder: "#d8ad6a", drop: "#d8ad6a"};

export class Plan {
  /** @param {import("./fight.js").Fight} fight */
  constructor(fight) {
    this.fight = fight;
    this.shapes = fight.data.obstacles.map((obstacle, index) => ({
      ...obstacle, index, path: obstacle.rings.reduce((path, ring) => pathThrough(ring, true, path), new Path2D()),
    }));
    this.meshes = fight.data.meshes.map(lines => Object.fromEntries(Object.entries(lines).map(([name, ends]) => {
      const path = new Path2D();
      for (let i = 0; i < ends.length; i += 4) pathThrough(ends.slice(i, i + 4), false, path);
      return [name, path];
    })));
  }

  /** @param {Pen} pen */
  drawGround(pen) {
    const [width, height] = this.fight.data.size;
    const storey = pen.view.storey;
    pen.fill(pathThrough([0, 0, width, 0, width, height, 0, height]), palette.ground);
    for (let level = 0; level <= storey; level++) {
      for (const kind of Object.keys(underfoot)) {
        for (const shape of this.shapes.filter(each => each.kind === kind && each.storey === level)) {
          pen.fill(shape.path, underfoot[kind], (level < storey ? 0.5 : 1) * (kind === "stairs" ? 0.5 : 1));
        }
      }
      if (level < storey) this.drawUprights(pen, level, 0.3);
    }
  }

  /**
   * @param {Pen} pen
   * @param {number} storey
   * @param {number} alpha
   */
  drawUprights(pen, storey, alpha) {
    const changed = new Map(this.fight.tracks.rows("barriers", pen.view.tick).map(([index, state]) =>
      [Number(index), state]));
    for (const shape of this.shapes.filter(each => each.storey <= storey && storey <= each.top)) {
      const state = changed.get(shape.index) || shape.state;
      if (state === "destroyed" || state === "open") {
        pen.stroke(shape.path, "#d8ad6a", alpha * 0.45, 1, 2);
      } else if (shape.kind === "door") {
        pen.fill(shape.path, state === "locked" ? palette.red : "#d8ad6a", alpha);
      } else if (shape.kind in upright) {
        pen.fill(shape.path, upright[shape.kind] || this.fight.data.wall, alpha);
      }
    }
    const mesh = this.meshes[storey];
    if (mesh) {
      pen.stroke(mesh.contours, palette.muted, alpha * 0.25);
      pen.stroke(mesh.ledges, palette.muted, alpha * 0.8);
      pen.stroke(mesh.walls, this.fight.data.wall, alpha, 2);
    }
  }

  /** @param {Pen} pen */
  drawZones(pen) {
    const {zones, alarm} = this.fight.data;
    for (const zone of zones.filter(each => each.storey === pen.view.storey)) {
      for (const {ring, name, colour} of [{...zone, ring: zone.outline},
        {ring: zone.killZone, name: "Kill zone", colour: alarm}]) {
        if (ring.length === 0) continue;
        pen.fill(pathThrough(ring), colour, 0.06);
        pen.stroke(pathThrough(ring), colour, 0.8, 1.3, 6);
        const corner = [0, 1].map(axis => Math.min(...ring.filter((_, index) => index % 2 === axis)));
        pen.label(name, [corner[0] + 2 * pen.pixel, corner[1] + 12 * pen.pixel], colour);
      }
    }
  }
}
