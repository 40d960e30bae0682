import { existsSync } from "node:fs";
import { basename, dirname, parse } from "node:path";
import type { DocsetEntry, SourceMode, UnityDocsBuildDocsetArguments } from "../../../../generated/unity-docs/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import { callerName } from "../../../../runtime/call/caller-names.js";
import { isFolder } from "../../../../runtime/system/paths.js";
import { DocsFailure } from "../failure.js";
import { resolvePath } from "../files.js";
import { docsetId } from "../identity.js";
import type { ProjectPackage } from "../project/packages.js";
import { type Package, packageAt, packageInProject } from "./package.js";
import { displayUrl, parseUrl } from "./url-guard.js";

/** What can be known of a docset without the network. */
export interface DocsetPlan {
  id: string;
  title: string;
  packageName: string | undefined;
  packageVersion: string | undefined;
  mode: SourceMode;
  /** Where it comes from, as config.json records it. */
  origin: Pick<DocsetEntry, "sourcePath" | "sourceUrl" | "projectPath">;
  /** Set if the docset holds all of a project's package and nothing else. */
  inProject: ProjectPackage | undefined;
  packageRoot: string | undefined;
  docsFolder: string | undefined;
  llmsUrl: string | undefined;
  llmsSection: string | undefined;
  htmlUrls: string[];
  htmlFiles: string[];
  xmlDocs: string[];
}

/** Gives the llms arguments their own names. */
export function withoutAliases(args: UnityDocsBuildDocsetArguments): UnityDocsBuildDocsetArguments {
  const llmsUrl = eitherName(args, "llmsUrl", "gitbookLlmsUrl");
  return { ...args, llmsUrl, llmsSection: eitherName(args, "llmsSection", "gitbookSection") };
}

export function planDocset(session: Session, args: UnityDocsBuildDocsetArguments): DocsetPlan {
  const { llmsUrl, llmsSection } = args;
  if (llmsUrl && !args.sourcePath && !/^\w+:\/\//.test(llmsUrl) && existsSync(resolvePath(session, llmsUrl))) {
    return planDocset(session, { ...args, sourcePath: llmsUrl, llmsUrl: undefined });
  }
  const htmlUrls = distinct(args.htmlUrls);
  const htmlFiles = existingFiles(session, args.htmlFiles);
  const xmlDocs = existingFiles(session, args.xmlDocs);
  const address = llmsUrl ?? htmlUrls[0];
  const url = address === undefined ? undefined : parseUrl(address);
  const file = xmlDocs[0] ?? htmlFiles[0];
  const staged = Boolean(url ?? file);

  const projectPath = args.projectPath ? resolvePath(session, args.projectPath) : undefined;
  const found = findPackage(session, args, projectPath, staged);
  const packageName = args.packageName || found?.name;
  const title = args.title || found?.title;
  const fallback = found ? folderName(found.docsFolder) : file ? parse(file).name : url?.hostname;
  if (fallback === undefined) {
    const sources = ["sourcePath", "packageName", "llmsUrl", "htmlUrls", "htmlFiles", "xmlDocs"].map((name) =>
      callerName(name),
    );
    throw new DocsFailure("invalid_arguments", `There is nothing to build from. Give one of ${sources.join(", ")}.`);
  }
  const id = docsetId(args.docsetId || packageName || fallback);
  // For a project's package the argument only chooses among cached copies, and the manifest says which it got.
  const versions =
    found?.mode === "explicit" ? [args.packageVersion, found.version] : [found?.version, args.packageVersion];
  return {
    id,
    title: title ?? packageName ?? id,
    packageName,
    packageVersion: versions.find(Boolean),
    mode: !found ? "staged" : staged ? "explicit+staged" : found.mode,
    origin: { sourcePath: found?.docsFolder ?? file, sourceUrl: url && displayUrl(url), projectPath },
    inProject: staged ? undefined : found?.inProject,
    packageRoot: found?.root,
    docsFolder: found?.docsFolder,
    llmsUrl,
    llmsSection,
    htmlUrls,
    htmlFiles,
    xmlDocs,
  };
}

function findPackage(
  session: Session,
  { sourcePath, packageName, packageVersion }: UnityDocsBuildDocsetArguments,
  projectPath: string | undefined,
  staged: boolean,
): Package | undefined {
  if (sourcePath) return packageAt(resolvePath(session, sourcePath));
  // Beside staged sources, a package name with no project only labels the docset.
  if (!packageName || (staged && !projectPath)) return undefined;
  return packageInProject(projectPath ?? session.workspaceRoot, packageName, packageVersion);
}

function eitherName<Name extends string>(
  args: Partial<Record<Name, string>>,
  name: Name,
  alias: Name,
): string | undefined {
  if (args[name] && args[alias]) throw new DocsFailure("invalid_arguments", `Give ${name} or ${alias}, not both.`);
  return args[name] || args[alias] || undefined;
}

function existingFiles(session: Session, given: string[] | undefined): string[] {
  const paths = distinct(given).map((path) => resolvePath(session, path));
  const missing = paths.find((path) => !existsSync(path));
  if (missing) throw new DocsFailure("source_not_found", `${missing} does not exist. Check the path.`);
  return paths;
}

function distinct(given: string[] | undefined): string[] {
  return [...new Set(given)].filter(Boolean);
}

function folderName(docsFolder: string): string {
  if (!isFolder(docsFolder)) return parse(docsFolder).name;
  return basename(/^doc(?:s|umentation)~?$/i.test(basename(docsFolder)) ? dirname(docsFolder) : docsFolder);
}
