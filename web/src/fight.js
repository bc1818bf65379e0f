// The recorded fight, as app/share writes it. Lengths are metres, and a ring is x, y, x, y and so on.

/**
 * @typedef {Record<string, number[]>} PackedTracks Pairs of differences, of the tick and of the value.
 * @typedef {{name: string, colour: string, corners: number, turn: number}} Team
 * @typedef {{kind: string, storey: number, top: number, state: string, rings: number[][]}} Obstacle
 * @typedef {{name: string, storey: number, colour: string, outline: number[], killZone: number[]}} Zone
 * @typedef {{tick: number, kind: string, soldier: number, from: number[], to: number[], radius: number}} Flash
 * @typedef {{tick: number, radius: number, path: number[]}} Grenade Its x, y and height on each tick.
 * @typedef {{tick: number, kind: string, soldier: number, text: string}} Mark Its soldier counts from 1 in the list.
 * @typedef {{id: number, name: string, team: number, health: number, tracks: PackedTracks}} PackedUnit
 * @typedef {{
 * title: string, source: string, note: string, rate: number, first: number, last: number, at: number,
 * selected: number, size: number[], storeys: number, wall: string, alarm: string, teams: Team[], zones: Zone[],
 * obstacles: Obstacle[], meshes: Record<string, number[]>[], soldiers: PackedUnit[], squads: PackedUnit[],
 * tracks: PackedTracks, flashes: Flash[], grenades: Grenade[], marks: Mark[], phrases: string[]
 * }} FightData
 */

/**
 * The number of the first items that pass a test which the later ones fail.
 * @param {number} length
 * @param {(index: number) => boolean} passes
 */
export function countWhile(length, passes) {
  let low = 0;
  for (let high = length; low < high;) {
    const middle = (low + high) >> 1;
    [low, high] = passes(middle) ? [middle + 1, high] : [low, middle];
  }
  return low;
}

/** The named values of a soldier, a squad or the fight, at any tick. */
export class Tracks {
  /**
   * @param {PackedTracks} packed
   * @param {string[]} phrases
   */
  constructor(packed, phrases) {
    this.phrases = phrases;
    this.packed = packed;
    /** @type {Map<string, Int32Array>} */
    this.unpacked = new Map();
  }

  /**
   * Pairs of a tick and the value from then on.
   * @param {string} name
   */
  changes(name) {
    let pairs = this.unpacked.get(name);
    if (!pairs) {
      pairs = Int32Array.from(this.packed[name] || []);
      for (let i = 2; i < pairs.length; i++) pairs[i] += pairs[i - 2];
      this.unpacked.set(name, pairs);
    }
    return pairs;
  }

  /**
   * @param {string} name
   * @param {number} tick
   */
  number(name, tick) {
    const pairs = this.changes(name);
    const count = countWhile(pairs.length / 2, index => pairs[2 * index] <= tick);
    return count > 0 ? pairs[2 * count - 1] : 0;
  }

  /**
   * @param {string} name
   * @param {number} tick
   */
  text(name, tick) {
    return this.phrases[this.number(name, tick)];
  }

  /**
   * For a text of numbers between commas.
   * @param {string} name
   * @param {number} tick
   */
  numbers(name, tick) {
    return this.text(name, tick).split(",").filter(Boolean).map(Number);
  }

  /**
   * For a text of lines whose cells are between tabs.
   * @param {string} name
   * @param {number} tick
   */
  rows(name, tick) {
    return this.text(name, tick).split("\n").filter(Boolean).map(line => line.split("\t"));
  }
}

/** A soldier or a squad. */
export class Unit {
  /**
   * @param {PackedUnit} packed
   * @param {FightData} data
   */
  constructor(packed, data) {
    this.id = packed.id;
    this.name = packed.name;
    this.fullHealth = packed.health;
    this.team = data.teams[packed.team];
    this.tracks = new Tracks(packed.tracks, data.phrases);
  }

  /** @param {number} tick */
  present(tick) {
    return this.tracks.number("present", tick) > 0;
  }

  /** @param {number} tick */
  alive(tick) {
    return this.present(tick) && this.tracks.number("health", tick) > 0;
  }

  /**
   * Between two ticks he glides. The tracks count fiftieths of a metre.
   * @param {number} moment
   */
  place(moment) {
    const tick = Math.floor(moment);
    return ["x", "y"].map(axis => {
      const before = this.tracks.number(axis, tick);
      return (before + (this.tracks.number(axis, tick + 1) - before) * (moment - tick)) / 50;
    });
  }
}

export class Fight {
  /** @param {FightData} data */
  constructor(data) {
    this.data = data;
    this.tracks = new Tracks(data.tracks, data.phrases);
    this.soldiers = data.soldiers.map(packed => new Unit(packed, data));
    this.squads = data.squads.map(packed => new Unit(packed, data));
    this.marks = data.marks.sort((a, b) => a.tick - b.tick);
  }

  /**
   * @param {Unit} soldier
   * @param {number} tick
   */
  squadOf(soldier, tick) {
    const id = soldier.tracks.number("squad", tick);
    return this.squads.find(squad => squad.id === id);
  }

  /**
   * As in "1:03.4".
   * @param {number} tick
   */
  clock(tick) {
    const tenths = Math.floor(tick * 10 / this.data.rate);
    return `${Math.floor(tenths / 600)}:${(tenths % 600 / 10).toFixed(1).padStart(4, "0")}`;
  }
}

/** @param {string} packed The data, deflated and in base 64. */
export async function unpackFight(packed) {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
  const stream = /** @type {ReadableStream} */ (new Response(bytes).body);
  return new Fight(await new Response(stream.pipeThrough(new DecompressionStream("deflate"))).json());
}
