import { serve } from "../../jobs/serve.js";
import { computeOdds } from "./compute-odds.js";

serve(computeOdds);
