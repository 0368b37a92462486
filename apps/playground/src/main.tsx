import { render } from "preact";
import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/controls.css";
import { App } from "./app.js";

render(<App />, document.getElementById("app") ?? document.body);
