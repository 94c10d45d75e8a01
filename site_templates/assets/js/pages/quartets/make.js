import { Maker } from "../../quartets/make/maker.js";
import { startPage } from "../../ui/page.js";

startPage();
new Maker().start();
