// Prints one DTO as a user whom permissions bind. Root is given up only after every module has been loaded.
import { createClient } from "soffit";

const [workspaceRoot, json] = process.argv.slice(2);
const client = createClient({ workspaceRoot });
const search = () => client.call("discover_candidate_files", JSON.parse(json));

if (process.getuid() === 0) {
  await search();
  process.setgid(65534);
  process.setuid(65534);
}
console.log(JSON.stringify(await search()));
