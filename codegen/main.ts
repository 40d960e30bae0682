// `npm run generate`: the same command as `soffit generate`, from the sources, since the product needs its output to build.
import { Command } from "commander";
import { defineGenerateCommand } from "./command.js";

await defineGenerateCommand(new Command("npm run generate --")).parseAsync();
