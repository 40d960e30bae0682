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

/** Every client imports this file, so the network modules wait for the first download. */
export function transport(): Transport {
  return { resolve, request };
}

async function resolve(hostname: string): Promise<string[]> {
  const { lookup } = await import("node:dns/promises");
  return (await lookup(hostname, { all: true })).map(({ address }) => address);
}

async function request(url: URL, addresses: string[], signal: AbortSignal): Promise<TransportResponse> {
  const { get } = await import("node:https");
  const checked = addresses.map((address) => ({ address, family: address.includes(":") ? 6 : 4 }));
  const options = { signal, agent: false, autoSelectFamily: true, headers: { "user-agent": "soffit" } };
  return new Promise((succeed, fail) => {
    // A second look-up of the name could give another address than the one that was checked.
    get(url, { ...options, lookup: (_name, _options, answer) => answer(null, checked) }, (body) =>
      succeed({ status: body.statusCode ?? 0, headers: body.headers, body }),
    ).on("error", fail);
  });
}
