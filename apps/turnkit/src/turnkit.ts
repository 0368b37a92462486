#!/usr/bin/env node
import root from "./commands/root.js";
import { dispatch } from "./dispatch.js";

process.exitCode = await dispatch(root, process.argv.slice(2));
