import type { Field, NamedEnum, Shape, Type } from "../model.js";
import type { Ceilings } from "./ceilings.js";
import type { IsSound } from "./grammar.js";
import { defaultOf, reportMisplacedDefault } from "./defaults.js";
import { checkField } from "./links.js";
import { suggest } from "./problem.js";
import type { Place } from "./source.js";
import { readType, type Scope, UNREADABLE } from "./types.js";

const BUILT_IN = new Map<string, Type>([
  ["boolean", { kind: "boolean" }],
  ["integer", { kind: "number", integer: true }],
  ["count", { kind: "number", integer: true, min: 0 }],
  ["number", { kind: "number", integer: false }],
]);
const UNBOUNDED = /^(string|text|array|list|object|any)$|\[\]$/i;

/** A contract's shapes and named types, each read when it is first needed. */
export class Shapes implements Scope {
  readonly ceilings: Ceilings;
  readonly #isSound: IsSound;
  readonly #declared = new Map<string, Place>();
  readonly #resolved = new Map<string, Type>();
  readonly #resolving: string[] = [];
  readonly #places = new Map<Field, Place>();

  constructor(root: Place, ceilings: Ceilings, isSound: IsSound) {
    this.ceilings = ceilings;
    this.#isSound = isSound;
    for (const place of [...root.at("types").children(), ...root.at("shapes").children()]) {
      if (this.#declared.has(place.key)) place.reportKey("duplicate", `"${place.key}" is also a type`, "rename one");
      this.#declared.set(place.key, place);
    }
  }

  /** Adds a type of the generator's own, which the spec may then name. */
  define(type: NamedEnum): NamedEnum {
    this.#resolved.set(this.reserve(type.name), type);
    return type;
  }

  resolveAll(): void {
    for (const place of this.#declared.values()) this.#resolve(place);
  }

  get shapes(): Shape[] {
    return [...this.#resolved.values()].flatMap((type) => (type.kind === "shape" ? [type.shape] : []));
  }

  get enums(): NamedEnum[] {
    return [...this.#resolved].flatMap(([name, type]) =>
      type.kind === "enum" && type.name === name ? [{ ...type, name }] : [],
    );
  }

  /** Where each field of the spec is written. */
  get places(): ReadonlyMap<Field, Place> {
    return this.#places;
  }

  /** Keeps a name for a type that the generator adds. */
  reserve(name: string): string {
    this.#declared.get(name)?.reportKey("duplicate", `the generator needs the name "${name}"`, "rename this one");
    return name;
  }

  readonly read = (place: Place): Type => {
    reportMisplacedDefault(place);
    return this.#readType(place);
  };

  lookUp(reference: Place): Type {
    const name = String(reference.value);
    const declaration = this.#declared.get(name);
    if (this.#resolving.includes(name)) {
      const loop = [...this.#resolving.slice(this.#resolving.indexOf(name)), name].join(" → ");
      reference.report("cycle", `${loop} has no bounded size`, "refer to the inner value by an id instead");
    } else if (declaration) {
      return this.#resolve(declaration);
    } else if (UNBOUNDED.test(name)) {
      const hint = "write { exact: CEILING } or { clip: CEILING }; for a list, { all: CEILING, of: … } or first";
      reference.report("unbounded", `"${name}" has no ceiling`, hint);
    } else if (!BUILT_IN.has(name) && !this.#resolved.has(name)) {
      reference.report(
        "unknown-type",
        `no shape or type "${name}"`,
        suggest(name, [...this.#declared.keys(), ...BUILT_IN.keys()]),
      );
    }
    return BUILT_IN.get(name) ?? this.#resolved.get(name) ?? UNREADABLE;
  }

  /** Reads the fields at `place`, after `leading` ones that the generator adds. */
  readShape(name: string, place: Place, leading: Field[] = []): Shape {
    const doc = place.at("$doc").value as string | undefined;
    const shape: Shape = { name, doc, open: place.at("$open").value === true, fields: [...leading] };
    const add = (field: Field, where: Place): void => {
      if (shape.fields.some((other) => other.name === field.name) || field.name in Object.prototype) {
        where.reportKey("duplicate", `${name} already has a field "${field.name}"`, "remove or rename it");
      }
      shape.fields.push(field);
    };
    const bases = place.at("$extends");
    for (const base of typeof bases.value === "string" ? [bases] : bases.children()) {
      for (const field of this.#fieldsOf(base)) add(field, bases);
    }
    const own = place
      .children()
      .filter(({ key }) => !key.startsWith("$"))
      .map((where) => [this.#readField(where), where] as const);
    for (const [field, where] of own) add(field, where);
    for (const [field, where] of own) checkField(shape, field, where);
    return shape;
  }

  #resolve(declaration: Place): Type {
    const name = declaration.key;
    let type = this.#resolved.get(name);
    if (type) return type;
    this.#resolving.push(name);
    type =
      declaration.path[0] === "shapes"
        ? { kind: "shape", shape: this.readShape(name, declaration) }
        : this.read(declaration);
    this.#resolving.pop();
    if (type.kind === "enum") type = { name, ...type };
    this.#resolved.set(name, type);
    return type;
  }

  #fieldsOf(base: Place): Field[] {
    const type = this.lookUp(base);
    if (type.kind === "shape") return type.shape.fields;
    if (type !== UNREADABLE) base.report("not-a-shape", `"${base.value}" has no fields`, "extend a shape");
    return [];
  }

  #readType(place: Place): Type {
    return this.#isSound(place) ? readType(place, this) : (this.ceilings.excuse(place) ?? UNREADABLE);
  }

  #readField(place: Place): Field {
    const type = this.#readType(place);
    const fallback = defaultOf(type, place.at("default"));
    const named = this.#declared.get(String(place.at("type").value ?? place.value));
    const doc = place.at("doc").value ?? (named?.path[0] === "types" ? named.at("doc").value : undefined);
    const field: Field = {
      name: place.key.replace(/\?$/, ""),
      type,
      optional: place.key.endsWith("?") || fallback !== undefined,
      default: fallback,
      hidden: place.at("hidden").value === true,
      doc: doc as string | undefined,
    };
    if (field.hidden && !field.optional) {
      place.at("hidden").reportKey("bad-value", "a model could not call the tool", "hide only what is optional");
    }
    this.#places.set(field, place);
    return field;
  }
}
