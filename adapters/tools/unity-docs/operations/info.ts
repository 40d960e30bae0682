import { unityDocsInfo } from "../../../../generated/unity-docs/operations.js";
import type { Status, UnityDocsInfoSuccess } from "../../../../generated/unity-docs/types.js";
import { callerName } from "../../../../runtime/call/caller-names.js";
import { defineTool } from "../../../../runtime/call/tool.js";
import { counted } from "../../../../runtime/text/wording.js";
import { choices } from "../failure.js";
import { lines } from "../lines.js";
import { installedDocs } from "../project/editors.js";
import { syncHint } from "../selection/project-docsets.js";
import { nothingSetUp } from "./coverage.js";
import { docsStatus } from "./status.js";

export default defineTool(unityDocsInfo, {
  async run(args, { session }) {
    const installedVersions = args.discover ? installedDocs(session).map(({ version }) => version) : undefined;
    return { ...(await docsStatus(session, args)), installedVersions, omissions: { rows: 0, fields: 0 } };
  },

  report(dto) {
    return lines(
      headline(dto),
      dto.docsets.map(describeStatus),
      dto.omissions.rows && `${dto.omissions.rows} more are not listed.`,
      dto.dbExists &&
        dto.docsets.some(({ needsSync }) => needsSync) &&
        `Some of its packages are not built. ${syncHint()}`,
      dto.docsets.some(({ outdated }) => outdated) &&
        `An outdated docset still answers, but may lack text. A rebuild with ${callerName("force", true)} would improve it, as would a sync if it is a project's package.`,
      dto.installedVersions && choices("Installed editors with docs", dto.installedVersions),
    );
  },
});

function headline({
  docsets,
  dbExists,
  projectVersion,
  resolvedDocsVersion,
  versionMatch,
}: UnityDocsInfoSuccess): string {
  const project = projectVersion ? ` The project uses Unity ${projectVersion}` : "";
  if (docsets.length === 0) return `${nothingSetUp()}${project && `${project}.`}`;
  const total = `${counted(docsets.length, "docset")}.`;
  if (!project) return total;
  if (resolvedDocsVersion && dbExists)
    return `${total}${project} and gets the docs of ${resolvedDocsVersion} (${versionMatch}).`;
  return `${total}${project}, whose docs are not built. ${syncHint()}`;
}

function describeStatus({ docsetId, title, dbExists, usable, outdated, enabled, selected, metadata }: Status): string {
  const name = [title ?? metadata?.docsetTitle, metadata?.packageVersion].filter(Boolean).join(" ");
  const facts = [
    name !== docsetId && name,
    metadata && counted(Number(metadata.pageCount), "page"),
    metadata && counted(Number(metadata.symbolCount), "symbol"),
    metadata && `built ${metadata.builtAt?.slice(0, 10)}`,
    !dbExists && "not built",
    usable === false && "unusable (validate says why)",
    metadata?.lacks && `partial (${metadata.lacks})`,
    outdated && "outdated",
    enabled === false ? "disabled" : !selected && "not selected",
  ];
  return `${docsetId}: ${facts.filter(Boolean).join(", ")}`;
}
