// What is on show: the moment, the camera, the selection and the layers. The page's address holds the same.

/**
 * @typedef {import("./fight.js").Fight} Fight
 * @typedef {import("./fight.js").Unit} Unit
 */

export const speeds = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16];

/**
 * Each layer's key, name, and whether it is shown at first.
 * @type {[string, string, boolean][]}
 */
export const layerList = [
  ["front", "Frontline and lanes", true], ["neutral", "Neutral area", true], ["zones", "Designer zones", true],
  ["arcs", "Grenade arcs", true], ["aim", "Aim cones", true], ["callouts", "Call-outs", true], ["paths", "Paths", false],
];

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

export class View {
  /** @param {Fight} fight */
  constructor(fight) {
    this.fight = fight;
    /** In ticks, and between two while it plays. */
    this.moment = fight.data.at;
    this.playing = false;
    this.speed = 1;
    /** @type {Unit | undefined} */
    this.selected = undefined;
    this.storey = 0;
    this.followedOn = 0;
    this.layers = new Set(layerList.filter(layer => layer[2]).map(layer => layer[0]));
    this.screen = [1, 1];
    this.centre = [0, 0];
    /** The metres across the map's pane, so that a link shows the same ground on any screen. It is 0 to fit the map. */
    this.span = 0;
    this.select(fight.soldiers.find(soldier => soldier.id === fight.data.selected));
  }

  get tick() {
    return Math.floor(this.moment);
  }

  get fittedZoom() {
    const size = this.fight.data.size;
    return 0.96 * Math.min(this.screen[0] / size[0], this.screen[1] / size[1]);
  }

  /** In pixels a metre. */
  get zoom() {
    return this.span > 0 ? this.screen[0] / this.span : this.fittedZoom;
  }

  get middle() {
    return this.span > 0 ? this.centre : this.fight.data.size.map(side => side / 2);
  }

  /** @param {number[]} pixel */
  toWorld(pixel) {
    return this.middle.map((middle, axis) => middle + (pixel[axis] - this.screen[axis] / 2) / this.zoom);
  }

  /** @param {number[]} place */
  toScreen(place) {
    return this.middle.map((middle, axis) => (place[axis] - middle) * this.zoom + this.screen[axis] / 2);
  }

  /**
   * Zooms by a factor, and brings the ground under one pixel to another.
   * @param {number[]} from
   * @param {number[]} to
   * @param {number} factor
   */
  move(from, to, factor) {
    const held = this.toWorld(from);
    const zoom = clamp(this.zoom * factor, this.fittedZoom / 2, 120);
    this.span = this.screen[0] / zoom;
    this.centre = held.map((at, axis) =>
      clamp(at - (to[axis] - this.screen[axis] / 2) / zoom, 0, this.fight.data.size[axis]));
  }

  /**
   * The storey on show follows the selected soldier up and down.
   * @param {number} moment
   */
  seek(moment) {
    this.moment = clamp(moment, this.fight.data.first, this.fight.data.last);
    const storey = this.selected ? this.selected.tracks.number("storey", this.tick) : this.followedOn;
    this.storey = storey !== this.followedOn ? storey : this.storey;
    this.followedOn = storey;
  }

  /** @param {number} ticks */
  step(ticks) {
    this.playing = false;
    this.seek(this.tick + ticks);
  }

  togglePlay() {
    this.playing = !this.playing;
    this.seek(this.playing && this.tick >= this.fight.data.last ? 0 : this.tick);
  }

  /** @param {number} seconds Of real time. */
  advance(seconds) {
    this.seek(this.moment + seconds * this.speed * this.fight.data.rate);
    this.playing = this.moment < this.fight.data.last;
  }

  /** @param {Unit | undefined} soldier */
  select(soldier) {
    this.selected = soldier;
    this.storey = this.followedOn = soldier ? soldier.tracks.number("storey", this.tick) : this.storey;
  }

  /** @param {number} storey */
  showStorey(storey) {
    this.storey = clamp(Math.round(storey), 0, this.fight.data.storeys - 1);
  }

  /** @param {import("./fight.js").Mark | undefined} mark */
  goTo(mark) {
    if (mark) {
      this.step(mark.tick - this.tick);
      this.select(this.fight.soldiers[mark.soldier - 1] || this.selected);
    }
  }

  /** @param {string} key */
  toggleLayer(key) {
    if (!this.layers.delete(key)) this.layers.add(key);
  }

  get address() {
    const parts = [`t=${(this.tick / this.fight.data.rate).toFixed(2)}`, `select=${this.selected ? this.selected.id : 0}`];
    if (this.span > 0) parts.push(`view=${[...this.centre, this.span].map(number => number.toFixed(1))}`);
    if (this.fight.data.storeys > 1) parts.push(`storey=${this.storey}`);
    return `#${parts.join("&")}&layers=${[...this.layers]}`;
  }

  /** Whatever is missing or makes no sense stays as it is. */
  set address(hash) {
    const given = new URLSearchParams(hash.slice(1));
    /** @param {string} name */
    const numbers = name => (given.get(name) || "none").split(",").map(Number).filter(Number.isFinite);
    numbers("t").forEach(seconds => this.step(Math.round(seconds * this.fight.data.rate) - this.tick));
    numbers("select").forEach(id => this.select(this.fight.soldiers.find(soldier => soldier.id === id)));
    numbers("storey").forEach(storey => this.showStorey(storey));
    const [x, y, span] = numbers("view");
    [this.centre, this.span] = span > 0 ? [[x, y], clamp(span, 1, 1e4)] : [this.centre, 0];
    const layers = given.get("layers");
    if (layers !== null) {
      this.layers = new Set(layerList.map(layer => layer[0]).filter(key => layers.split(",").includes(key)));
    }
  }
}
