// npm runs this when it installs the repository from a git URL. pnpm runs it after each install of the
// workspace, where nothing needs the result.
import { bundle } from "./bundle.js";

if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) await bundle({ forInstall: true });
