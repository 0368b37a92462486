import { demo } from "./demo.js";

demo(console.log, "npm start --");
