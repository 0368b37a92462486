import { serve } from "../../jobs/serve.js";
import { rollAll } from "./roll-all.js";

serve(rollAll);
