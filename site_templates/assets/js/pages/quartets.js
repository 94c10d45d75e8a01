import { Table } from "../play/table.js";
import { quartets } from "../quartets/game.js";
import { makeView } from "../quartets/view.js";

new Table(quartets, makeView).start();
