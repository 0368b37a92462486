import { serve } from "../../jobs/serve.js";
import { estimateOdds } from "./estimate-odds.js";

serve(estimateOdds);
