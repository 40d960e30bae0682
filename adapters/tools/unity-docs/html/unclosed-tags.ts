import { addToGroup } from "../group-by.js";
import { endOf, ForwardSearch } from "./forward-search.js";

/** Elements whose content is dropped, or is not parsed as HTML. */
const ENCLOSING =
  "script|style|title|textarea|iframe|noscript|noembed|noframes|xmp|plaintext|template|svg|object|select|button|nav|dialog";
const TAG = `<!--|<(/?)(${ENCLOSING})(?=[\\s/>])[^<>]*>`;

/** `html` without the opening tags that are never closed and would take the rest of the page with them. */
export function withoutUnclosedTags(html: string): string {
  const search = new ForwardSearch(html);
  const tags = new RegExp(TAG, "gi");
  const unclosed: RegExpExecArray[] = [];
  const open = new Map<string, RegExpExecArray[]>();
  for (let tag = tags.exec(html); tag; tag = tags.exec(html)) {
    const [text, closing, written] = tag;
    const name = written?.toLowerCase();
    if (text.endsWith("/>")) continue;
    if (!closing && (!name || name === "script" || name === "style")) {
      // What looks like a tag inside these is not one. `<!-->` is a whole comment.
      const end = search.next(endOf(name), tag.index + 2);
      if (end === Infinity) unclosed.push(tag);
      else tags.lastIndex = end + 1;
    } else if (name && closing) open.get(name)?.pop();
    else if (name) addToGroup(open, name, tag);
  }

  let kept = "";
  let from = 0;
  for (const tag of [unclosed, ...open.values()].flat().sort((a, b) => a.index - b.index)) {
    kept += `${html.slice(from, tag.index)} `;
    from = tag.index + tag[0].length;
  }
  return kept + html.slice(from);
}
