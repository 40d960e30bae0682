export { isChild } from "../d9/broker/assignment.js";
