import type { Client } from "soffit";

/** Ranks a whole workspace through the public tool. A ranking that left files unread must not pass for a fast one. */
export async function rankTree(client: Client, task: string) {
  const dto = await client.call("ask_system1_files", { task, directories: ["."], recursive: true });
  if (!dto.ok) throw new Error(dto.error.message);
  if (!dto.listingComplete || dto.unscoredBy.deadline) throw new Error(`Cut short: ${dto.notices.join(" ")}`);
  return dto;
}
