import { serveBoards } from "../../../platform/arena/board_worker.ts";
import { paintAutoWar } from "./painter.ts";

serveBoards(paintAutoWar);
