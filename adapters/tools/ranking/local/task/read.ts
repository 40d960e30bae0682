import { ceilings } from "../../../../../generated/local-ranking/ceilings.js";
import type { ByKind } from "../model.js";
import { withoutNoise } from "./clean.js";
import { mixOf } from "./kind.js";
import { findLocations, type Location } from "./locations.js";
import { findNames, type Names } from "./names.js";
import { type RolesInTitle, rolesIn } from "./roles.js";
import { splitSections } from "./sections.js";
import { findTerms, type TaskTerm, termsOfScope } from "./terms.js";

/** What a task says about the code that it is after. */
export interface Task extends Names {
  /** Without noise and boilerplate. */
  text: string;
  title: string;
  terms: TaskTerm[];
  /** The terms of a prefix such as `parser:`. */
  scope: string[];
  locations: Location[];
  /** The kinds of file that its title mentions, and those that it is about. */
  roles: RolesInTitle;
  /** How far it is of each kind. The shares sum to 1. */
  mix: ByKind;
}

/** `query` is what the agent searched for, which tells less than what the user asked. */
export function readTask(task: string, query = ""): Task {
  const cleaned = withoutNoise(task.normalize());
  const sections = splitSections(cleaned);
  const { title } = sections;
  const text = Object.values(sections).join("\n");
  const mix = mixOf(title, text.length);
  return {
    text,
    title,
    terms: findTerms(sections, query).slice(0, ceilings.lookedUpTerms),
    scope: termsOfScope(title),
    ...findNames(sections),
    locations: findLocations(cleaned),
    roles: rolesIn(title, mix[2] > 0.5),
    mix,
  };
}
