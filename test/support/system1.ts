import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import zlib from "node:zlib";
import { allRows, createClient } from "#adapters/soffit/index.js";
import { approvalWanted, recordApproval } from "#adapters/tools/ranking/setup/approval.js";
import { cleanEnv, workspaceWith } from "./workspace.js";

export const KEY = "key-of-the-loopback-fake";

export interface Received {
  at: number;
  headers: IncomingHttpHeaders;
  /** The body as it was sent, after decompression. */
  text: string;
  path: string;
  body: { model: string; state: { task: string; source: Record<string, string> }; questions: Record<string, Asked> };
}

type Asked = { type: string; criteria?: object };
export type Behaviour = (request: Received, response: ServerResponse) => unknown;

/** A sound reply. A file sets its own relevance with the words `relevance=2.5`; the default is 1. */
export function replyTo({ body }: Received) {
  const relevance = Number(/relevance=([\d.]+)/.exec(body.state.source.text)?.[1] ?? 1);
  const answer = ({ type, criteria = {} }: Asked) => {
    const labels = Object.keys(criteria);
    const probabilities = Object.fromEntries(labels.map((label) => [label, 1 / labels.length]));
    if (type === "noul") return { type, noul: 0.75 };
    if (type === "choice") return { type, choice: labels[0], confidence: 0.9, probabilities };
    return {
      type,
      score: Math.min(relevance, labels.length - 1),
      confidence: 0.6,
      legend: { ...criteria },
      probabilities,
    };
  };
  const answers = Object.fromEntries(Object.entries(body.questions).map(([id, asked]) => [id, answer(asked)]));
  return { model: body.model, usage: { input_tokens: 90, output_tokens: 10 }, answers };
}

export const answers: Behaviour = (request, response) => response.end(JSON.stringify(replyTo(request)));
export const hangs: Behaviour = () => {};
export const fails =
  (status: number, headers = {}): Behaviour =>
  (request, response) =>
    response.writeHead(status, headers).end(JSON.stringify({ error: `refused ${request.headers.authorization}` }));
export const after =
  (milliseconds: number, behaviour = answers): Behaviour =>
  (request, response) => {
    const timer = setTimeout(behaviour, milliseconds, request, response);
    response.on("close", () => clearTimeout(timer));
  };

/** The paid service's stand-in, on loopback. It speaks the wire format of `@typesafe-ai/sdk`. */
export async function startSystem1(behaviour = answers) {
  const server = createServer(async (request, response) => {
    const at = performance.now();
    service.mostOpen = Math.max(service.mostOpen, ++service.open);
    response.on("close", () => service.open--);
    const sent = await buffer(request).catch(() => undefined);
    if (!sent || request.url !== "/v1/systemone") return void response.writeHead(404).end();

    const text = (request.headers["content-encoding"] === "zstd" ? zlib.zstdDecompressSync(sent) : sent).toString();
    const body = JSON.parse(text);
    const received = { at, headers: request.headers, text, body, path: body.state.source.path };
    service.requests.push(received);
    service.behaviour(received, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const service = {
    behaviour,
    url: `http://127.0.0.1:${server.address().port}`,
    requests: [] as Received[],
    /** Requests not yet answered or hung up on. */
    open: 0,
    mostOpen: 0,
    paths: () => service.requests.map(({ path }) => path),
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
  return service;
}

export function remoteConfiguration(section = {}, root = {}): string {
  const fileDiscovery = { mode: "active", remoteContextApproved: true, include: ["src"], ...section };
  const service = { provider: "typesafe", model: "jev-1.13.0", apiKeyEnv: "TYPESAFE_API_KEY" };
  return JSON.stringify({ version: 2, mode: "auto", ...service, consumers: { fileDiscovery }, ...root });
}

/** `src/f00.ts` and so on, each with a text of its own. */
export function numberedFiles(count: number): Record<string, string> {
  const numbers = Array.from({ length: count }, (_, index) => String(index).padStart(2, "0"));
  return Object.fromEntries(numbers.map((number) => [`src/f${number}.ts`, `export const tax${number} = 1;\n`]));
}

const opened: (() => unknown)[] = [];

/** Closes every client and service that `remoteWorkspace` made. */
export async function closeAll(): Promise<void> {
  for (const close of opened.splice(0).reverse()) await close();
}

export interface RemoteOptions {
  behaviour?: Behaviour;
  section?: object;
  limits?: object;
  approved?: boolean;
}

/** A workspace that exports `src` to a fake of its own, and a client in it. */
export async function remoteWorkspace(files: Record<string, string | Uint8Array>, options: RemoteOptions = {}) {
  const { behaviour, section, limits, approved = true } = options;
  const service = await startSystem1(behaviour);
  opened.push(service.stop);
  const root = workspaceWith({ ".ai/system1.json": remoteConfiguration({ limits, ...section }), ...files });
  const env = cleanEnv({ TYPESAFE_API_KEY: KEY, TYPESAFE_BASE_URL: service.url });

  const open = (clientOptions = {}) => {
    const client = createClient({ workspaceRoot: root, env, ...clientOptions });
    opened.push(() => client.close());
    const rank = async (args = {}, callOptions = {}) => {
      const input = { task: "round the tax", paths: Object.keys(files), ...args };
      const { dto, report } = await client.answer("ask_system1_files", input, callOptions);
      return { ...dto, report, all: dto.rows ? allRows(dto) : [] };
    };
    return { client, rank };
  };
  const first = open();
  if (approved) recordApproval(approvalWanted(first.client.session), first.client.session);
  return { ...first, open, service, root, env };
}

/** Each row's reason and cause, or else its status, by path. */
export function outcomesByPath(rows): Record<string, string> {
  return Object.fromEntries(
    rows.map((row) => [row.path, [row.reason ?? row.status, row.cause].filter(Boolean).join(": ")]),
  );
}
