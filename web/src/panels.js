// The panels round the map. Every word from the fight goes in as text, and never as markup.

import {clamp} from "./view.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {import("./fight.js").Unit} Unit
 */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(string | Node)[]} children
 */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), {className});
  made.append(...children);
  return made;
}

/**
 * @param {HTMLElement} made
 * @param {string} colour
 */
function tinted(made, colour) {
  made.style.color = colour;
  return made;
}

/**
 * @param {string} title
 * @param {string} value
 */
function heading(title, value) {
  return element("h2", "", title, element("span", "", value));
}

/** @param {string} text */
function aside(text) {
  return element("p", "quiet", text);
}

/** @param {number} share */
function meter(share) {
  const filled = element("div", "");
  filled.style.width = `${100 * clamp(share, 0, 1)}%`;
  return element("div", "bar", filled);
}

/**
 * @param {View} view
 * @param {Unit} soldier
 */
function mindOf(view, soldier) {
  const {tracks} = soldier;
  const {tick} = view;
  const squad = view.fight.squadOf(soldier, tick);
  const [level, odds, terms] = tracks.rows("confidence", tick)[0] || ["", "", ""];
  const weapons = tracks.rows("weapons", tick);
  const best = Math.max(...weapons.map(weapon => Number(weapon[1])), 1);
  const [error, firesBelow] = ["aimError", "firesBelow"].map(name => tracks.number(name, tick) / 10);
  const holds = [["Not firing", tracks.text("notFiring", tick)], ["Not moving", tracks.text("notMoving", tick)]];
  return [
    element("p", "", tracks.text("doing", tick)),
    ...holds.filter(hold => hold[1]).map(hold => aside(hold.join(": "))),
    heading("Actions", ""),
    ...tracks.rows("actions", tick).map(([name, state, why]) =>
      element("p", "", name, element("span", "quiet", ` ${state === "running" ? "" : `(${state}) `}${why}`))),
    heading("Confidence", `${level}, ${odds}`), aside(terms),
    heading("Aim error", error > 0 ? `${error.toFixed(1)}°, fires below ${firesBelow.toFixed(1)}°` : "not aiming"),
    aside(tracks.text("aimTerms", tick)),
    heading(tracks.number("voted", tick) ? "Weapon votes" : "Weapon fitness", tracks.text("inHand", tick)),
    aside(tracks.text("weaponPath", tick)),
    ...weapons.flatMap(([name, score, grounds]) =>
      [element("div", "row", name, element("span", "", score)), meter(Number(score) / best), aside(grounds)]),
    ...squad ? [heading(squad.name, squad.tracks.text("status", tick)), aside(squad.tracks.text("reason", tick))] : [],
  ];
}

/** @param {View} view */
export function showInspector(view) {
  const {selected, tick} = view;
  const panel = byId("inspector");
  panel.className = selected ? "" : "idle";
  if (!selected) {
    panel.replaceChildren(aside("Click or tap a soldier to see what he is doing, and why."));
    return;
  }
  const alive = selected.alive(tick);
  const fate = selected.present(tick) ? "dead" : "not in the fight";
  const title = heading(selected.name, alive ? `health ${selected.tracks.number("health", tick)}` : fate);
  panel.replaceChildren(tinted(title, selected.team.colour), ...alive ? mindOf(view, selected) : []);
}

/** @param {View} view */
export function showScore(view) {
  const {fight, tick} = view;
  byId("score").replaceChildren(element("span", "", fight.tracks.text("result", tick)), ...fight.data.teams.flatMap(team => {
    const own = fight.soldiers.filter(soldier => soldier.team === team);
    const score = `${team.name} ${own.filter(soldier => soldier.alive(tick)).length} of ${own.length}`;
    return own.length > 0 ? [tinted(element("span", "", score), team.colour)] : [];
  }));
}

/** The list of squads and soldiers. Its rows stay while it plays, so that they can be clicked. */
export class ForcesList {
  /**
   * @param {View} view
   * @param {() => void} changed
   */
  constructor(view, changed) {
    this.view = view;
    this.shown = "";
    this.buttons = view.fight.soldiers.map(soldier => {
      const button = element("button", "", soldier.name);
      button.onclick = () => {
        view.select(soldier);
        changed();
      };
      return button;
    });
  }

  show() {
    const {fight, tick, selected} = this.view;
    const groups = fight.squads.map(squad => ({
      squad, status: squad.present(tick) ? squad.tracks.text("state", tick) : "",
      members: fight.soldiers.flatMap((soldier, index) =>
        soldier.present(tick) && soldier.tracks.number("squad", tick) === squad.id ? [index] : []),
    })).filter(group => group.members.length > 0);
    fight.soldiers.forEach((soldier, index) => {
      this.buttons[index].className = `${soldier === selected ? "chosen" : ""} ${soldier.alive(tick) ? "" : "dead"}`;
    });
    const summary = groups.map(group => `${group.status}${group.members}`).join();
    if (summary !== this.shown) {
      this.shown = summary;
      byId("forces").replaceChildren(...groups.flatMap(({squad, status, members}) =>
        [tinted(heading(squad.name, status), squad.team.colour), ...members.map(index => this.buttons[index])]));
    }
  }
}
