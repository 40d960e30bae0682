import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { DocsFailure } from "../failure.js";
import type { Transport } from "./transport.js";

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

/** Without the credentials and the query, either of which may be a secret. */
export function displayUrl({ protocol, host, pathname }: URL): string {
  return `${protocol}//${host}${pathname}`;
}

export function parseUrl(text: string, base?: URL): URL {
  if (URL.canParse(text, base?.href)) return new URL(text, base);
  throw new DocsFailure("url_refused", `"${text}" is not a URL. Give one that starts with https://.`);
}

/** The addresses that `url` may be requested from: all that its host has, if every one of them is public. */
export async function publicAddresses(url: URL, transport: Transport): Promise<string[]> {
  const refuse = (reason: string): Error => new DocsFailure("url_refused", `Refused ${displayUrl(url)}: ${reason}.`);
  if (url.protocol !== "https:") throw refuse("only https:// is downloaded");
  if (url.username || url.password) throw refuse("a URL may not hold credentials");
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const addresses = isIP(host) ? [host] : await transport.resolve(host);
  if (addresses.length > 0 && addresses.every(isPublic)) return addresses;
  throw refuse("its host is not a public address. Save the pages and give them as files");
}

function isPublic(text: string): boolean {
  const address = ipaddr.process(text);
  return address.range() === "unicast" && (address.kind() === "ipv4" || address.match(GLOBAL_IPV6));
}
