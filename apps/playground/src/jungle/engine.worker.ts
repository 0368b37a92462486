import { serve } from "../jobs/serve.js";
import { think } from "./think.js";

serve(think);
