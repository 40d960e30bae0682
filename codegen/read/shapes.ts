import { distance } from "fastest-levenshtein";
import type { Field, NamedEnum, Shape, Type } from "../model.js";
import type { Ceilings } from "./ceilings.js";
import type { FollowsGrammar } from "./grammar.js";
import { defaultOf, reportMisplacedDefault } from "./defaults.js";
import { DATES } from "./forms.js";
import { SHAPE_KEYS } from "./language.js";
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
  readonly #followsGrammar: FollowsGrammar;
  readonly #declared = new Map<string, Place>();
  readonly #resolved = new Map<string, Type>();
  readonly #resolving: string[] = [];
  readonly #unchecked: [Shape, Field, Place][] = [];
  readonly #places = new Map<Field, Place>();

  constructor(root: Place, ceilings: Ceilings, followsGrammar: FollowsGrammar) {
    this.ceilings = ceilings;
    this.#followsGrammar = followsGrammar;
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
    const date = DATES.get(name);
    if (date) return { kind: "text", policy: "exact", ceiling: this.ceilings.define(date.ceiling), form: date.form };
    if (declaration) return this.#resolve(declaration, reference);
    if (UNBOUNDED.test(name)) {
      const hint = "write { exact: CEILING } or { clip: CEILING }; for a list, { all: CEILING, of: … } or first";
      reference.report("unbounded", `"${name}" has no ceiling`, hint);
    } else if (!BUILT_IN.has(name) && !this.#resolved.has(name)) {
      const known = [...this.#declared.keys(), ...BUILT_IN.keys(), ...DATES.keys()];
      reference.report("unknown-type", `no shape or type "${name}"`, suggest(name, known));
    }
    return BUILT_IN.get(name) ?? this.#resolved.get(name) ?? UNREADABLE;
  }

  /** Reads the fields at `place`, after `leading` ones that the generator adds. */
  readShape(name: string, place: Place, leading: Field[] = []): Shape {
    const shape = this.#startShape(name, place);
    shape.fields.push(...leading);
    this.#readFields(shape, place);
    this.#checkFields();
    return shape;
  }

  #startShape(name: string, place: Place): Shape {
    const doc = place.at("$doc").value as string | undefined;
    const depth = place.at("$depth").value === undefined ? undefined : this.ceilings.useForDepth(place.at("$depth"), 2);
    return { name, doc, open: place.at("$open").value === true, depth, fields: [] };
  }

  #readFields(shape: Shape, place: Place): void {
    const add = (field: Field, where: Place): void => {
      if (shape.fields.some((other) => other.name === field.name)) {
        where.reportKey("duplicate", `${shape.name} already has a field "${field.name}"`, "remove or rename it");
      }
      shape.fields.push(field);
    };
    const bases = place.at("$extends");
    for (const base of typeof bases.value === "string" ? [bases] : bases.children()) {
      for (const field of this.#fieldsOf(base)) add(field, bases);
    }
    for (const where of place.children().filter(({ key }) => !SHAPE_KEYS.includes(key))) {
      const meant = SHAPE_KEYS.find((key) => where.key.startsWith("$") && distance(key, where.key) <= 1);
      if (meant) {
        where.reportKey("unknown-key", `"${where.key}" means nothing here`, `did you mean "${meant}"?`);
        continue;
      }
      const field = this.#readField(where);
      add(field, where);
      this.#unchecked.push([shape, field, where]);
    }
  }

  /** A field's checks look into other shapes, so they wait until no shape is half read. */
  #checkFields(): void {
    if (this.#resolving.length > 0) return;
    for (const [shape, field, place] of this.#unchecked.splice(0)) checkField(shape, field, place);
  }

  #resolve(declaration: Place, reference = declaration): Type {
    const name = declaration.key;
    const known = this.#resolved.get(name);
    if (known) return known;
    // A loop through a shape ends there, since a shape is known before its fields are read.
    const loop = this.#resolving.slice(this.#resolving.lastIndexOf(name));
    if (loop[0] === name && !loop.some((member) => this.#resolved.has(member)))
      return this.#reportLoop(name, reference);

    this.#resolving.push(name);
    let type: Type;
    if (declaration.path[0] === "shapes") {
      type = { kind: "shape", shape: this.#startShape(name, declaration) };
      this.#resolved.set(name, type);
      this.#readFields(type.shape, declaration);
    } else {
      type = this.read(declaration);
      if (type !== UNREADABLE) type = { alias: name, ...(type.kind === "enum" && { name }), ...type };
      this.#resolved.set(name, type);
    }
    this.#resolving.pop();
    this.#checkFields();
    return type;
  }

  #reportLoop(name: string, reference: Place): Type {
    const loop = [...this.#resolving.slice(this.#resolving.lastIndexOf(name)), name].join(" → ");
    reference.report("cycle", `${loop} has no bounded size`, "only a field of a shape with `$depth` can lead back");
    return UNREADABLE;
  }

  #fieldsOf(base: Place): Field[] {
    const type = this.lookUp(base);
    const isHalfRead = type.kind === "shape" && this.#resolving.includes(type.shape.name);
    if (isHalfRead) this.#reportLoop(type.shape.name, base);
    else if (type.kind === "shape") return type.shape.fields;
    else if (type !== UNREADABLE) base.report("not-a-shape", `"${base.value}" has no fields`, "extend a shape");
    return [];
  }

  #readType(place: Place): Type {
    return this.#followsGrammar(place) ? readType(place, this) : (this.ceilings.skip(place) ?? UNREADABLE);
  }

  #readField(place: Place): Field {
    const type = this.#readType(place);
    const fallback = defaultOf(type, place.at("default"));
    const named = this.#declared.get(String(place.at("type").value ?? place.value));
    const doc = place.at("doc").value ?? (named?.path[0] === "types" ? named.at("doc").value : undefined);
    const field: Field = {
      name: place.key.replace(/\?$/, ""),
      origin: place.path.slice(1).join(".").replace(/\?$/, ""),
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
