// Puts the page together, and draws it whenever something changes.

import {drawArcs, drawFronts, drawGunfire, drawSoldiers} from "./action.js";
import {unpackFight} from "./fight.js";
import {listenToKeys, listenToMap, listenToTimeline} from "./input.js";
import {byId, element, ForcesList, showInspector, showScore} from "./panels.js";
import {palette, Pen, prepare} from "./pen.js";
import {Plan} from "./plan.js";
import {Timeline} from "./timeline.js";
import {layerList, speeds, View} from "./view.js";

/** While it plays, the panels are rewritten this many milliseconds apart, since nobody reads faster. */
const panelInterval = 100;

class Viewer {
  /** @param {import("./fight.js").Fight} fight */
  constructor(fight) {
    this.view = new View(fight);
    this.plan = new Plan(fight);
    this.map = /** @type {HTMLCanvasElement} */ (byId("map"));
    this.speed = /** @type {HTMLSelectElement} */ (byId("speed"));
    this.storey = /** @type {HTMLSelectElement} */ (byId("storey"));
    this.timeline = new Timeline(/** @type {HTMLCanvasElement} */ (byId("timeline")), this.view);
    this.due = false;
    this.drawnAt = 0;
    this.panelsAt = 0;
    this.addressDue = 0;
    this.changed = () => {
      if (!this.due) {
        this.drawnAt = performance.now();
        requestAnimationFrame(now => this.frame(now));
      }
      this.due = true;
    };
    this.forces = new ForcesList(this.view, this.changed);
    this.ticks = layerList.map(([key]) => Object.assign(document.createElement("input"), {type: "checkbox", name: key}));
  }

  fillIn() {
    const {title, source, note, storeys} = this.view.fight.data;
    document.title = `${title} - Sandtable`;
    byId("title").textContent = title;
    byId("source").textContent = source;
    byId("note").textContent = note;
    byId("layers").append(...layerList.map((layer, index) => element("label", "", this.ticks[index], layer[1])));
    this.speed.append(...speeds.map(speed => new Option(`${speed}×`, `${speed}`)));
    this.storey.append(...Array.from({length: storeys}, (_, storey) => new Option(`Storey ${storey}`, `${storey}`)));
    this.storey.hidden = storeys < 2;
  }

  listen() {
    const {view, changed} = this;
    /**
     * @param {EventTarget} target
     * @param {string} type
     * @param {() => void} act
     */
    const on = (target, type, act) => target.addEventListener(type, () => {
      act();
      changed();
    });
    on(byId("play"), "click", () => view.togglePlay());
    on(byId("back"), "click", () => view.step(-1));
    on(byId("forward"), "click", () => view.step(1));
    on(byId("fit"), "click", () => (view.span = 0));
    on(byId("panel"), "click", () => document.body.classList.toggle("panel"));
    on(this.speed, "change", () => (view.speed = Number(this.speed.value)));
    on(this.storey, "change", () => view.showStorey(Number(this.storey.value)));
    on(window, "hashchange", () => (view.address = location.hash));
    this.ticks.forEach(tick => on(tick, "change", () => view.toggleLayer(tick.name)));
    listenToMap(this.map, view, changed);
    listenToTimeline(this.timeline, changed);
    listenToKeys(view, changed);
    new ResizeObserver(changed).observe(this.map);
  }

  drawMap() {
    const {view, plan} = this;
    const {context, size} = prepare(this.map);
    view.screen = size;
    context.fillStyle = palette.beyond;
    context.fillRect(0, 0, size[0], size[1]);
    const pen = new Pen(context, view);
    plan.drawGround(pen);
    if (view.layers.has("zones")) plan.drawZones(pen);
    drawFronts(pen);
    plan.drawUprights(pen, view.storey, 1);
    if (view.layers.has("arcs")) drawArcs(pen);
    drawGunfire(pen);
    drawSoldiers(pen);
    pen.finish();
  }

  showPanels() {
    const {view} = this;
    const {marks, data} = view.fight;
    const mark = marks.filter(each => each.tick <= view.tick && each.tick > view.tick - 4 * data.rate).pop();
    byId("play").textContent = view.playing ? "Pause" : "Play";
    byId("clock").textContent = view.fight.clock(view.tick);
    byId("mark").textContent = mark ? mark.text : "";
    this.speed.value = `${view.speed}`;
    this.storey.value = `${view.storey}`;
    this.ticks.forEach(tick => (tick.checked = view.layers.has(tick.name)));
    this.forces.show();
    showScore(view);
    showInspector(view);
    // Browsers limit how often an address may change.
    this.addressDue = this.addressDue || window.setTimeout(() => {
      this.addressDue = 0;
      history.replaceState(null, "", view.address);
    }, 350);
  }

  /** @param {number} now In milliseconds. */
  frame(now) {
    const {view} = this;
    if (view.playing) view.advance(Math.min(Math.max(now - this.drawnAt, 0) / 1000, 0.25));
    this.drawnAt = now;
    this.drawMap();
    this.timeline.draw();
    if (!view.playing || now - this.panelsAt > panelInterval) {
      this.panelsAt = now;
      this.showPanels();
    }
    this.due = view.playing;
    if (view.playing) requestAnimationFrame(next => this.frame(next));
  }
}

export async function start() {
  try {
    const viewer = new Viewer(await unpackFight(byId("fight").textContent || ""));
    viewer.view.address = location.hash;
    viewer.fillIn();
    viewer.listen();
    viewer.frame(performance.now());
  } catch (error) {
    byId("note").textContent =
      `This fight cannot be shown. The file is damaged, or the browser is from before 2023. (${error})`;
  }
}
