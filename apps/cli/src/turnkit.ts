#!/usr/bin/env node
import tour from "./commands/tour.js";
import { dispatch } from "./dispatch.js";

process.exitCode = await dispatch(tour, process.argv.slice(2));
