import { lookup } from "node:dns/promises";
import { get } from "node:https";

export interface TransportResponse {
  status: number;
  /** By lower-case name. */
  headers: Record<string, string | string[] | undefined>;
  body: AsyncIterable<Uint8Array>;
}

/** How downloads reach the network. The checks on URLs, addresses, redirects, size and time stay outside it. */
export interface Transport {
  resolve(hostname: string): Promise<string[]>;
  /** Requests `url` from one of `addresses` and from nowhere else, follows no redirect, and hangs up on `signal`. */
  request(url: URL, addresses: string[], signal: AbortSignal): Promise<TransportResponse>;
}

export interface TransportOptions {
  /** Replaces how docset builds resolve names and make requests. Their checks still apply. */
  docsTransport?: Transport;
}

export const network: Transport = { resolve, request };

async function resolve(hostname: string): Promise<string[]> {
  return (await lookup(hostname, { all: true })).map(({ address }) => address);
}

function request(url: URL, addresses: string[], signal: AbortSignal): Promise<TransportResponse> {
  const checked = addresses.map((address) => ({ address, family: address.includes(":") ? 6 : 4 }));
  const headers = { "user-agent": "soffit", "accept-encoding": "gzip, br" };
  const options = { signal, agent: false, autoSelectFamily: true, headers };
  return new Promise((succeed, fail) => {
    // A second look-up of the name could give another address than the one that was checked.
    get(url, { ...options, lookup: (_name, _options, answer) => answer(null, checked) }, (body) =>
      succeed({ status: body.statusCode ?? 0, headers: body.headers, body }),
    ).on("error", fail);
  });
}
