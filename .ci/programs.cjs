// The entry point of the main bundle. Each program runs only when it is asked for, and one compiled copy serves them all.
module.exports = {
  cli: () => require("../dist/adapters/soffit/cli/main.js"),
  pi: () => require("../dist/adapters/soffit/pi/extension.js"),
  sdk: () => require("../dist/adapters/soffit/index.js"),
};
