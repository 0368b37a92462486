import { defineCommand } from "../../command.js";

export default defineCommand({
  description: "Not built yet.",
  examples: [],
  run() {
    throw new Error("This command is not built yet.");
  },
});
