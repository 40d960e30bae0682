import { existsSync, readdirSync } from "node:fs";
import { expect } from "chai";
import { execa } from "execa";
import { CLI } from "../../support/cli.js";
import { connectMcp } from "../../support/mcp.js";
import { isAlive, until } from "../../support/stand-ins.js";
import { cleanEnv, folderWith, workspaceWith } from "../../support/workspace.js";

/** Runs a shell script in which `soffit` is the command. */
const shell = (script: string, { cwd = workspaceWith({ "a.txt": "door\n" }), env = cleanEnv(), node = "" } = {}) =>
  execa("bash", ["-c", `soffit() { "$0" ${node} "${CLI}" "$@"; }; ${script}`, process.execPath], {
    cwd,
    env,
    extendEnv: false,
    reject: false,
    stdin: "ignore",
  });

describe("the end of soffit mcp", () => {
  for (const signal of ["SIGHUP", "SIGTERM", "SIGINT"]) {
    it(`leaves no temporary file on ${signal}`, async () => {
      const files = Object.fromEntries(Array.from({ length: 400 }, (_, index) => [`${index}.txt`, "door\n"]));
      const temporary = folderWith();
      const server = await connectMcp("2.x", workspaceWith(files), cleanEnv({ TMPDIR: temporary }));
      await server.call({ name: "ask_system1_files", arguments: { task: "door", directories: ["."] } });
      expect(readdirSync(temporary)).to.have.length(1);
      process.kill(server.pid, signal);
      await until(() => !isAlive(server.pid));
      expect(readdirSync(temporary)).to.deep.equal([]);
    });
  }

  it("is exit 0 when its output closes", async () => {
    const server = execa(process.execPath, [CLI, "mcp"], { env: cleanEnv(), extendEnv: false, reject: false });
    server.stdout.destroy();
    server.stdin.write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
    expect(await server).to.include({ exitCode: 0, stderr: "" });
  });
});

describe("a command in broken surroundings", () => {
  const expectOneLine = ({ exitCode, stdout, stderr }, cause: RegExp) => {
    expect(exitCode, stderr).to.equal(1);
    expect(stdout + stderr)
      .to.match(cause)
      .and.to.not.include("\n");
  };

  for (const command of ["find door", "doctor", "--help"]) {
    (existsSync("/dev/full") ? it : it.skip)(`says that the device is full: ${command}`, async () => {
      expectOneLine(await shell(`soffit ${command} >/dev/full`), /could not be written.*no space left/);
    });
  }

  const DELETED = "mkdir gone && cd gone && rmdir ../gone && ";
  for (const command of ["find door", "rank door", "doctor", "docs search door", "call unity_docs_info"]) {
    it(`says that the working directory is gone: ${command}`, async () => {
      expectOneLine(await shell(`${DELETED} soffit ${command}`), /working directory no longer exists/);
    });
  }

  it("needs no working directory beside an absolute --workspace", async () => {
    const workspace = workspaceWith({ "b.txt": "door\n" });
    expect((await shell(`${DELETED} soffit find door --workspace ${workspace}`)).stdout).to.include("b.txt");
  });

  describe("of a user with no home", () => {
    // As in a container that runs under a user id which has no entry in /etc/passwd.
    const preload = `
      const fail = () => { throw Object.assign(new Error(), { code: "ERR_SYSTEM_ERROR", syscall: "uv_os_get_passwd" }); };
      require("node:os").userInfo = fail;
      require("node:module").syncBuiltinESMExports();`;
    const node = `--require ${folderWith({ "homeless.cjs": preload })}/homeless.cjs`;

    for (const HOME of [undefined, "", "."]) {
      it(`says to set HOME where it is ${JSON.stringify(HOME)}`, async () => {
        expectOneLine(await shell("soffit docs info", { node, env: { PATH: process.env.PATH, HOME } }), /Set HOME/);
      });
    }

    it("still finds, ranks and diagnoses", async () => {
      const run = await shell("soffit find door && soffit rank door && soffit doctor", {
        node,
        env: { PATH: process.env.PATH },
      });
      expect(run.exitCode, run.stderr).to.equal(0);
    });
  });
});
