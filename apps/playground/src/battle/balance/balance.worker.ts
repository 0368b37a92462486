import { serve } from "../../jobs/serve.js";
import { findBalance } from "./find-balance.js";

serve(findBalance);
