// Draws on the map in metres, with line widths and labels in pixels.

export const palette = {
  text: "#dde2ea", muted: "#8b94a3", ink: "#0d0f13", beyond: "#161a1c", ground: "#222929", control: "#252b35",
  green: "#6dd6a5", yellow: "#e8ca64", red: "#e5605e", blue: "#58a6ff", violet: "#b995f5", orange: "#ffb25e",
};

/**
 * Makes a canvas as sharp as its screen, and returns its context with its size in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function prepare(canvas) {
  const size = [canvas.clientWidth, canvas.clientHeight];
  const [width, height] = size.map(side => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, {width, height});
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.globalAlpha = 1;
  context.font = "12.5px Inter, system-ui, sans-serif";
  context.textBaseline = "middle";
  return {context, size};
}

/**
 * @param {number[]} ring
 * @param {boolean} closed
 * @param {Path2D} path To add to.
 */
export function pathThrough(ring, closed = true, path = new Path2D()) {
  for (let i = 0; i < ring.length; i += 2) path[i === 0 ? "moveTo" : "lineTo"](ring[i], ring[i + 1]);
  if (closed) path.closePath();
  return path;
}

/**
 * @param {number[]} centre
 * @param {number} radius
 */
export function circleAt(centre, radius) {
  const path = new Path2D();
  path.arc(centre[0], centre[1], Math.max(radius, 0), 0, 2 * Math.PI);
  return path;
}

/**
 * @param {number[]} from
 * @param {number} degrees
 * @param {number} ahead
 * @param {number} aside To the right.
 */
export function offset(from, degrees, ahead, aside = 0) {
  const [x, y] = [Math.cos(degrees * Math.PI / 180), Math.sin(degrees * Math.PI / 180)];
  return [from[0] + x * ahead - y * aside, from[1] + y * ahead + x * aside];
}

export class Pen {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {import("./view.js").View} view
   */
  constructor(context, view) {
    this.context = context;
    this.view = view;
    /** The metres that a pixel covers. */
    this.pixel = 1 / view.zoom;
    /** @type {{text: string, at: number[], colour: string, bubble: boolean}[]} */
    this.labels = [];
    context.save();
    context.transform(view.zoom, 0, 0, view.zoom, .../** @type {[number, number]} */ (view.toScreen([0, 0])));
  }

  /**
   * @param {Path2D} path
   * @param {string} colour
   */
  fill(path, colour, alpha = 1) {
    Object.assign(this.context, {fillStyle: colour, globalAlpha: alpha});
    this.context.fill(path, "evenodd");
  }

  /**
   * @param {Path2D} path
   * @param {string} colour
   */
  stroke(path, colour, alpha = 1, width = 1, dash = 0) {
    Object.assign(this.context, {strokeStyle: colour, globalAlpha: alpha, lineWidth: width * this.pixel});
    this.context.setLineDash(dash > 0 ? [dash * this.pixel, dash * this.pixel] : []);
    this.context.stroke(path);
  }

  /**
   * @param {number[]} from
   * @param {number[]} to
   * @param {string} colour
   */
  line(from, to, colour, alpha = 1, width = 1) {
    this.stroke(pathThrough([...from, ...to], false), colour, alpha, width);
  }

  /**
   * Its left end goes at the place.
   * @param {string} text
   * @param {number[]} place
   * @param {string} colour
   */
  label(text, place, colour, bubble = false) {
    this.labels.push({text, at: this.view.toScreen(place), colour, bubble});
  }

  /** Draws the labels, the latest first, and leaves out any that would overlap. */
  finish() {
    const context = this.context;
    context.restore();
    /** @type {number[][]} */
    const taken = [];
    for (const {text, at: [x, y], colour, bubble} of this.labels.reverse()) {
      const width = context.measureText(text).width + 8;
      if (taken.some(([left, top, right]) => x < right && x + width > left && Math.abs(y - top) < 18)) continue;
      taken.push([x, y, x + width]);
      context.fillStyle = palette.ink;
      if (bubble) context.fillRect(x, y - 9, width, 18);
      context.fillStyle = colour;
      context.fillText(text, x + 4, y);
    }
  }
}
