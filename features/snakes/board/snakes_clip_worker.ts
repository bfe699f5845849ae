import { serveClips } from "../../viewer/clip/encoder.ts";
import { paintSnakes } from "./painter.ts";

serveClips(paintSnakes);
