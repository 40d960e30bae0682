import { existsSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import type { DocsetEntry, SourceMode, UnityDocsBuildDocsetArguments } from "../../../../generated/unity-docs/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import type { XmlItem } from "../api/xml/reader.js";
import { DocsFailure } from "../failure.js";
import { resolvePath } from "../files.js";
import { docsetId } from "../identity.js";
import type { Gathered, PageSource } from "../page.js";
import type { ProjectPackage } from "../project/packages.js";
import type { HtmlItem } from "./html-reader.js";
import type { MarkdownItem } from "./markdown-reader.js";
import { markdownFiles, type Package, packageAt, packageInProject } from "./package.js";
import { codeIn } from "./package-code.js";
import type { RemoteSources } from "./remote.js";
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
    const sources = "sourcePath, packageName, llmsUrl, htmlUrls, htmlFiles or xmlDocs";
    throw new DocsFailure("invalid_arguments", `There is nothing to build from. Give ${sources}.`);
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

/** `limit` counts Markdown and HTML documents together, before any is downloaded. APIs are always read whole. */
export async function gatherSources(
  plan: DocsetPlan,
  { limit = Infinity, htmlSplitLevel: splitLevel }: UnityDocsBuildDocsetArguments,
  remote: RemoteSources,
): Promise<Gathered> {
  let room = limit;
  let overLimit = false;
  const take = <Item>(items: Item[]): Item[] => {
    const taken = items.slice(0, room);
    room -= taken.length;
    overLimit ||= taken.length < items.length;
    return taken;
  };
  const local = take(plan.docsFolder ? await markdownItems(plan.docsFolder) : []);
  const llms = plan.llmsUrl && room > 0 ? await remote.llmsPages(plan.llmsUrl, plan.llmsSection, room) : undefined;
  if (plan.llmsUrl) overLimit ||= llms?.overLimit ?? true;
  const markdown = [...local, ...take(llms?.items ?? [])];
  const html = [
    ...(await remote.webPages(take(plan.htmlUrls))),
    ...take(plan.htmlFiles).map((path) => ({ name: parse(path).name, origin: path })),
  ].map((item): HtmlItem => ({ ...item, splitLevel }));

  // Loose Markdown may have snippets of C# beside it, which are no API.
  const root = plan.packageRoot;
  const code = root && (local.length === 0 || existsSync(join(root, "package.json"))) ? codeIn(root) : undefined;
  const xml = { given: plan.xmlDocs, found: code?.xmlDocs.filter((path) => !plan.xmlDocs.includes(path)) ?? [] };

  const sources = [
    source("./markdown-reader.js", markdown),
    source("./html-reader.js", html),
    source("../api/csharp/reader.js", code?.csharpFiles.length ? [{ root, files: code.csharpFiles }] : []),
    xmlSource(xml),
  ];
  const filled = sources.filter(({ items }) => items.length > 0);
  const limitReached = overLimit ? limit : undefined;
  const skipped = [...(llms?.skipped ?? []), ...(code?.skipped ?? [])];
  if (filled.length > 0) return { sources: filled, skipped, limitReached };
  throw new DocsFailure(
    "source_empty",
    `${plan.docsFolder} holds no .md or .cs file. Give a package or its Documentation~.`,
  );
}

export function xmlSource(item: XmlItem): PageSource {
  return source("../api/xml/reader.js", item.given.length + item.found.length > 0 ? [item] : []);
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
  return basename(/^doc(?:s|umentation)~?$/i.test(basename(docsFolder)) ? dirname(docsFolder) : docsFolder);
}

async function markdownItems(folder: string): Promise<MarkdownItem[]> {
  return (await markdownFiles(folder)).map((file) => ({
    name: file.replace(/\.\w+$/, ""),
    origin: join(folder, file),
    folder,
  }));
}

function source(reader: string, items: unknown[]): PageSource {
  return { reader: new URL(reader, import.meta.url).href, items };
}
