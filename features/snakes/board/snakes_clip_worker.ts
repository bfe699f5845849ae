import { serveClips } from "../../viewer/clip/encoder.ts";
import { snakesBoard } from "./view.ts";

serveClips(snakesBoard);
