import { createRoot } from "react-dom/client";
import { App } from "./App";
import "./styles/index.css";
import { guardGestures } from "./ui/gestures";

guardGestures();

const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
