import { serve } from "../../jobs/serve.js";
import { compare } from "./compare.js";

serve(compare);
