// All that moves on the map: fronts, gunfire, grenades and soldiers.

import {countWhile} from "./fight.js";
import {circleAt, offset, palette, pathThrough} from "./pen.js";
import {clamp} from "./view.js";

/**
 * @typedef {import("./pen.js").Pen} Pen
 * @typedef {import("./fight.js").Unit} Unit
 */

/**
 * @param {Pen} pen
 * @param {Unit} squad
 * @param {string} enemy The colour of its enemy.
 */
function drawLanes(pen, squad, enemy) {
  const {tick, layers, selected} = pen.view;
  const [x, y, heading, width, ownDepth, neutral, enemyDepth, enemyWidth, enemyOffset, lanes] =
    squad.tracks.numbers("line", tick);
  /**
   * @param {number} near
   * @param {number} far
   * @param {number} left
   * @param {number} right
   */
  const area = (near, far, left, right) =>
    pathThrough([[near, left], [far, left], [far, right], [near, right]].flatMap(at =>
      offset([x, y], heading, at[0], at[1])));
  if (layers.has("neutral")) pen.fill(area(0, neutral, -width / 2, width / 2), palette.muted, 0.09);
  if (!layers.has("front")) return;
  const his = selected && selected.tracks.number("squad", tick) === squad.id ? selected.tracks.number("lane", tick) - 1 : -1;
  for (let lane = 0; lane < lanes; lane++) {
    const left = width * (lane / lanes - 0.5);
    pen.fill(area(-ownDepth, 0, left, left + width / lanes), squad.team.colour,
      (lane % 2 ? 0.11 : 0.06) + (lane === his ? 0.07 : 0));
  }
  pen.fill(area(neutral, neutral + enemyDepth, enemyOffset - enemyWidth / 2, enemyOffset + enemyWidth / 2), enemy, 0.1);
  pen.stroke(area(0, 0, -width / 2, width / 2), squad.team.colour, 1, 3);
  pen.stroke(area(neutral, neutral, -width / 2, width / 2), enemy, 1, 3);
}

/**
 * The selected soldier's squad has its lanes drawn, and every other only its edge.
 * @param {Pen} pen
 */
export function drawFronts(pen) {
  const {fight, tick, selected, layers, storey} = pen.view;
  const present = fight.squads.filter(squad => squad.present(tick));
  const lined = present.filter(squad => squad.tracks.text("line", tick) || squad.tracks.text("portals", tick));
  const focus = lined.find(squad => selected && squad === fight.squadOf(selected, tick)) || lined[0];
  for (const squad of lined) {
    const [x, y, heading, width] = squad.tracks.numbers("line", tick);
    const enemy = present.find(other => other.team !== squad.team);
    if (width && squad === focus) {
      drawLanes(pen, squad, enemy ? enemy.team.colour : palette.muted);
    } else if (width && layers.has("front") && present.length > 2) {
      pen.line(offset([x, y], heading, 0, -width / 2), offset([x, y], heading, 0, width / 2), squad.team.colour, 0.4, 1.5);
    }
    const portals = layers.has("front") && squad === focus ? squad.tracks.numbers("portals", tick) : [];
    for (let i = 0; i < portals.length; i += 4) {
      const ends = [-1.1, 1.1].map(aside => offset(portals.slice(i), portals[i + 2], -0.45, aside));
      pen.line(ends[0], ends[1], squad.team.colour, portals[i + 3] === storey ? 1 : 0.2, 3);
    }
  }
}

/** @param {import("./view.js").View} view */
function markerRadius(view) {
  return Math.max(clamp(view.zoom * 1.05, 4, 8) / view.zoom, 0.27);
}

/** @param {Pen} pen */
export function drawGunfire(pen) {
  const {fight, moment, tick, storey} = pen.view;
  const {flashes, rate} = fight.data;
  const first = countWhile(flashes.length, index => flashes[index].tick < tick - 0.6 * rate);
  for (const flash of flashes.slice(first, countWhile(flashes.length, index => flashes[index].tick <= tick))) {
    const age = (moment + 1 - flash.tick) / rate;
    const who = fight.soldiers[flash.soldier - 1];
    const strength = who && who.tracks.number("storey", tick) !== storey ? 0.25 : 1;
    if (flash.kind === "explosion") {
      pen.fill(circleAt(flash.from, flash.radius * Math.sqrt(age / 0.65)), palette.orange, Math.max(0.6 - age, 0));
    } else if (flash.kind === "hit" && age < 0.35) {
      pen.stroke(circleAt(who.place(moment), markerRadius(pen.view) * (1.3 + age * 3)), palette.red,
        strength * (1 - age / 0.35), 2.5);
    } else if (flash.kind === "shot" && age < 0.22) {
      // A miss flies on, but drawn to its end it would only clutter the map.
      const length = Math.hypot(flash.to[0] - flash.from[0], flash.to[1] - flash.from[1]);
      const shown = Math.min(((who.tracks.number("aimRange", flash.tick) || 40) + 5) / length, 1);
      /** @param {number} share */
      const along = share => flash.from.map((from, axis) => from + (flash.to[axis] - from) * shown * clamp(share, 0, 1));
      pen.line(along(0), along(1), who.team.colour, strength * (0.26 - age));
      pen.line(along(age * 5 - 0.12), along(age * 5), palette.text, strength * 0.9, 1.6);
    }
  }
  const clouds = fight.tracks.numbers("smoke", tick);
  for (let i = 0; i < clouds.length; i += 3) pen.fill(circleAt(clouds.slice(i), clouds[i + 2]), palette.text, 0.28);
}

/**
 * An arc is lifted up the screen by its height.
 * @param {Pen} pen
 */
export function drawArcs(pen) {
  for (const {tick, radius, path} of pen.view.fight.data.grenades) {
    const now = 3 * (pen.view.tick - tick);
    if (now < 0 || now >= path.length) continue;
    const arc = path.flatMap((value, index) => [[value], [value - 0.8 * path[index + 1]], []][index % 3]);
    pen.fill(circleAt(path.slice(-3), radius), palette.green, 0.05 + 0.12 * now / path.length);
    pen.stroke(circleAt(path.slice(-3), radius), palette.green, 1, 1, 3);
    pen.stroke(pathThrough(arc, false), palette.green, 1, 1.8, 6);
    pen.fill(circleAt(arc.slice(now / 3 * 2), 4.5 * pen.pixel), palette.green);
  }
}

/**
 * @param {import("./fight.js").Team} team
 * @param {number[]} centre
 * @param {number} radius
 */
function markerOf(team, centre, radius) {
  const corners = Array.from({length: team.corners}, (_, index) => team.turn + 360 * index / team.corners);
  return team.corners > 0 ? pathThrough(corners.flatMap(turn => offset(centre, turn, radius * 1.2))) :
    circleAt(centre, radius);
}

/**
 * His aim, his path and his call-out.
 * @param {Pen} pen
 * @param {Unit} soldier
 * @param {number[]} at
 */
function drawIntentions(pen, soldier, at) {
  const {tick, layers, selected, fight} = pen.view;
  const {tracks} = soldier;
  const [facing, error, range] = ["facing", "aimError", "aimRange"].map(name => tracks.number(name, tick));
  const crowd = fight.soldiers.length > 40;
  if (layers.has("aim") && error > 0 && (selected ? selected === soldier : !crowd)) {
    const edges = [-error, error].flatMap(tenths => offset(at, facing + tenths / 10, range));
    pen.fill(pathThrough([...at, ...edges]), palette.yellow, selected ? 0.16 : 0.05);
  }
  if (layers.has("paths")) {
    pen.stroke(pathThrough([...at, ...tracks.numbers("path", tick)], false), soldier.team.colour, 0.6, 1, 3);
  }
  if (layers.has("callouts") && tracks.text("callout", tick) && (!crowd || selected === soldier)) {
    pen.label(tracks.text("callout", tick), [at[0] + 4 * pen.pixel, at[1] - 24 * pen.pixel], palette.text, true);
  }
}

/** @param {Pen} pen */
export function drawSoldiers(pen) {
  const {fight, moment, tick, storey, selected} = pen.view;
  const radius = markerRadius(pen.view);
  for (const soldier of fight.soldiers.filter(each => each.present(tick))) {
    const {tracks, team} = soldier;
    const at = soldier.place(moment);
    const here = tracks.number("storey", tick) === storey;
    if (soldier === selected) pen.stroke(circleAt(at, radius * 1.3 + 7 * pen.pixel), "#fff", 1, 1.6);
    if (!soldier.alive(tick)) {
      [45, 135].forEach(turn =>
        pen.line(offset(at, turn, radius), offset(at, turn, -radius), team.colour, here ? 0.6 : 0.2, 2));
    } else if (!here) {
      pen.stroke(markerOf(team, at, radius * 0.9), team.colour, 0.55, 1.3);
    } else {
      drawIntentions(pen, soldier, at);
      const size = radius * (tracks.number("crouched", tick) ? 0.8 : 1);
      const health = tracks.number("health", tick) / soldier.fullHealth;
      const bar = offset(at, 0, -1.3 * radius, 1.3 * radius + 4 * pen.pixel);
      pen.line(at, offset(at, tracks.number("facing", tick), size + radius), "#fff", 1, 2.2);
      pen.fill(markerOf(team, at, size + 1.5 * pen.pixel), palette.ink);
      pen.fill(markerOf(team, at, size), team.colour);
      pen.line(bar, offset(bar, 0, 2.6 * radius), palette.ink, 1, 3);
      pen.line(bar, offset(bar, 0, 2.6 * radius * Math.min(health, 1)), health > 0.35 ? palette.green : palette.red, 1, 3);
    }
  }
}
