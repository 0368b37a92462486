import { serve } from "../../jobs/serve.js";
import { replay } from "./replay.js";

serve(replay);
