import { serve } from "../../jobs/serve.js";
import { playFight } from "./play-fight.js";

serve(playFight);
