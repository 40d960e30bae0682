export { type FilterProvider, type FilterRequest, filterProviders } from "../ripgrep/filters/provider.js";
