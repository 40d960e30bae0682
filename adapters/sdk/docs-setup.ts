export { configureDocs, type Dialog } from "../unity-docs/config/setup.js";
