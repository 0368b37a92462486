import { serve } from "../jobs/serve.js";
import { perform } from "./perform.js";

serve(perform);
