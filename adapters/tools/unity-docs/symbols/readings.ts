import { collapse } from "../white-space.js";
import { CONSTRUCTOR, INDEXER, keyOf, type Name, parseName, type Segment, withSlugArity } from "./name.js";
import { SIGN } from "./operators.js";

const TYPE = String.raw`[\w.]+(?:<[\w.,<> ]*>)?[[\]?]*`;
const MODIFIER =
  "public|protected|internal|private|static|virtual|override|abstract|sealed|readonly|const|async|event|delegate";

/** What stands around a name in C#, and the bare name that it leaves. Applied in order. */
const UNWRAPPINGS: [RegExp, string][] = [
  [/^([`'"])(.+)\1$/, "$2"],
  [/ ?;$/, ""],
  [/^[TMPFE]:(?!:)|^ScriptReference\/|global::/g, ""],
  [new RegExp(`^(?:(?:${MODIFIER}|class|struct|interface|enum|using|await|yield|return|ref|out) )+`), ""],
  [/^([\w.]+\.\w+) [-+*/]?= .*$/, "$1"],
  [new RegExp(`^\\((${TYPE})\\) ?(${TYPE})$`), "implicit operator $1($2)"],
  [/^[\w.]*Component\w*<([\w.]+)>\(\)(?=\??\.)/, "$1"],
  [/^(\w+)([-+*/]|[=!]=)\1$/, "$1.$2"],
  [/^(?:typeof|nameof|default) ?\((.+)\)$/, "$1"],
  [/^(?:this|base)\./, ""],
  [/ : [\w.,<> ]+$| ?\{ ?get;.*$/, ""],
  [new RegExp(`^(?:${TYPE} )?(operator ?${SIGN} ?\\((?:ref |in )?(${TYPE}).*)$`), "$2.$1"],
  [new RegExp(`^(${TYPE})(?<!(?:im|ex)plicit) (?=operator|implicit |explicit |this\\[)`), "$1."],
  [new RegExp(`^(${TYPE})(?<!operator) (${SIGN})(?: ${TYPE})?$`), "$1.$2"],
];
const CONSTRUCTION = /^new (.+)$|^(.+) constructor$/i;
const ATTRIBUTE = /^\[(?:\w+: ?)?(.+)\]$/;
const RETURN_TYPE = new RegExp(`^${TYPE} (?=[\\w.]+[.<(])`);
const ACCESSOR = /^(?:get|set|add|remove)_(?=.)/;

/** `text` without the C# around its name. */
export function unwrapped(text: string): string {
  return UNWRAPPINGS.reduce((rest, [around, kept]) => rest.replace(around, kept), collapse(text));
}

/** The names that `text` may mean, likeliest first. */
export function readingsOf(text: string): Name[] {
  const bare = unwrapped(text);
  const constructed = CONSTRUCTION.exec(bare)?.slice(1).join("");
  const attribute = ATTRIBUTE.exec(bare)?.[1];
  const name = parseName(constructed ?? attribute ?? bare) ?? parseName(bare.replace(RETURN_TYPE, ""));
  const last = name?.segments.at(-1);
  if (!name || !last) return [];

  const outer = name.segments.slice(0, -1);
  const ending = (...segments: Segment[]): Name => ({ ...name, segments: [...outer, ...segments] });
  const called = (word: string): Name => ending({ name: word, arity: 0 });
  const construction = ending(withSlugArity(last), { name: CONSTRUCTOR, arity: 0 });
  const member = last.name.replace(ACCESSOR, "");

  const readings = [name];
  if (attribute) readings.unshift(called(`${last.name}Attribute`));
  else readings.push(called(`${last.name}Attribute`));
  if (constructed) readings.unshift(construction);
  else if (name.arguments && !attribute) readings.push(construction);
  if (withSlugArity(last) !== last) readings.push(ending(withSlugArity(last)));
  if (keyOf(last) === keyOf(outer.at(-1)) || /^(?:new|constructor)$/i.test(last.name))
    readings.push(called(CONSTRUCTOR));
  if (member !== last.name) readings.push(called(member));
  if (member === "Item") readings.push(called(INDEXER));
  // A type that documents no constructor of its own is the nearest thing to one.
  if (last.name === CONSTRUCTOR) readings.push(ending());
  return readings;
}
