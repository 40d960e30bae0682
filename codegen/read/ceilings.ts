import type { Ceiling, Unit } from "../model.js";
import type { FollowsGrammar } from "./grammar.js";
import type { CeilingEntry } from "./language.js";
import { suggest } from "./problem.js";
import type { Place } from "./source.js";

/** The fixtures build a value of each field at its ceiling. */
const MAX_FIELD_CEILING = 10_000_000;

/** Validators recurse, and the fixtures write out a value of the full depth. */
const MAX_DEPTH = 100;

/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

const UNREADABLE: Ceiling = { name: "", max: Number.MAX_SAFE_INTEGER, unit: "items", classes: [] };

/** A contract's ceilings, and which of them something uses. */
export class Ceilings {
  readonly #section: Place;
  readonly #byName = new Map<string, Ceiling>();
  readonly #used = new Set<unknown>();

  constructor(section: Place, followsGrammar: FollowsGrammar) {
    this.#section = section;
    for (const place of section.children()) {
      this.#byName.set(place.key, followsGrammar(place) ? this.#read(place) : UNREADABLE);
    }
  }

  get all(): Ceiling[] {
    return [...this.#byName.values()];
  }

  /** Adds a ceiling of the generator's own. */
  define(ceiling: Ceiling): Ceiling {
    const place = this.#section.at(ceiling.name);
    if (place.value !== undefined) place.reportKey("duplicate", "the generator needs this name", "rename this one");
    this.#byName.set(ceiling.name, ceiling);
    this.#used.add(ceiling.name);
    return ceiling;
  }

  /** The ceiling that `reference` names, which must count in one of `units`, if any are given. */
  use(reference: Place, ...units: Unit[]): Ceiling {
    const name = reference.value;
    // The grammar has reported that it is missing, or no name.
    if (typeof name !== "string") return UNREADABLE;
    const ceiling = this.#byName.get(name);
    this.#used.add(name);
    if (!ceiling) {
      const written = this.#section.children().map(({ key }) => key);
      reference.report("unknown-ceiling", `no ceiling "${name}"`, suggest(name, written));
    } else if (ceiling !== UNREADABLE && units.length > 0 && !units.includes(ceiling.unit)) {
      reference.report("wrong-unit", `"${name}" counts ${ceiling.unit}`, `name a ceiling in ${units.join(" or ")}`);
    }
    return ceiling ?? UNREADABLE;
  }

  useForField(reference: Place, unit: Unit, { least = 1, most = MAX_FIELD_CEILING } = {}): Ceiling {
    const ceiling = this.use(reference, unit);
    if (ceiling !== UNREADABLE && ceiling.max > most) {
      reference.report("too-large", `a ceiling here is at most ${most}`, `lower "${ceiling.name}"`);
    } else if (ceiling.max < least) {
      reference.report("too-small", `a ceiling here is at least ${least}`, `raise "${ceiling.name}"`);
    }
    return ceiling;
  }

  useForDepth(reference: Place, least = 1): Ceiling {
    return this.useForField(reference, "levels", { least, most: MAX_DEPTH });
  }

  useForTimer(reference: Place): Ceiling | undefined {
    const ceiling = this.useIfGiven(reference, "milliseconds", "seconds");
    const isTooLong = ceiling && ceiling.max * (ceiling.unit === "seconds" ? 1000 : 1) > MAX_TIMER_MS;
    if (isTooLong && ceiling !== UNREADABLE)
      reference.report("too-large", "a deadline is at most 24 days", "lower it, or remove `deadline`");
    return ceiling;
  }

  useIfGiven(reference: Place, ...units: Unit[]): Ceiling | undefined {
    return reference.value === undefined ? undefined : this.use(reference, ...units);
  }

  /** For an entry that cannot be read. Counts all that it mentions as used, so that one mistake gives one error. */
  skip(entry: Place): undefined {
    this.#used.add(entry.value);
    for (const child of entry.children()) this.skip(child);
  }

  reportUnused(): void {
    for (const [name, ceiling] of this.#byName) {
      if (ceiling === UNREADABLE || ceiling.overflow !== undefined || this.#used.has(name)) continue;
      const hint = "use it, remove it, or add `overflow` to say what your own code does past it";
      this.#section.at(name).reportKey("unused-ceiling", `nothing uses "${name}"`, hint);
    }
  }

  #read(place: Place): Ceiling {
    const { max: written, unit, class: classes, why, overflow } = place.value as CeilingEntry;
    const rest = { name: place.key, unit, classes: [classes].flat(), why, overflow };
    if (typeof written === "number") return { ...rest, max: written };
    const factors = this.#factors(place.at("max"));
    return factors ? { ...rest, factors, max: factors.reduce((product, { max }) => product * max, 1) } : UNREADABLE;
  }

  #factors(place: Place): Ceiling[] | undefined {
    const factors: Ceiling[] = [];
    for (const name of String(place.value).split(/\s*\*\s*/)) {
      const factor = this.#byName.get(name);
      if (!factor) {
        const hint = "write plain digits without quotes, or a product of the ceilings above, such as rows * columns";
        return place.report("bad-value", `"${name}" is no number and no ceiling above this one`, hint);
      }
      if (factor === UNREADABLE) return undefined;
      this.#used.add(name);
      factors.push(factor);
    }
    return factors;
  }
}
