import { Table } from "../play/table.js";
import { quadWord } from "../quad-word/game.js";
import { makeView } from "../quad-word/view.js";

new Table(quadWord, makeView).start();
