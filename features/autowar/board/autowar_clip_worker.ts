import { serveClips } from "../../viewer/clip/encoder.ts";
import { paintAutoWar } from "./painter.ts";

serveClips(paintAutoWar);
