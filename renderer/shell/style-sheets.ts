/** The order matters: where two rules are equally specific, the one in the later sheet wins. */

import '@fontsource/fredoka/400.css';
import '@fontsource/fredoka/500.css';
import '@fontsource/fredoka/600.css';
import '../styles/base.css';
import '../styles/controls.css';
import '../styles/top-bar.css';
import '../styles/panels.css';
import '../styles/night.css';
import '../styles/board.css';
import '../styles/screens.css';
import '../styles/saves.css';
import '../styles/reports.css';
import '../styles/hints.css';
import '../styles/settings.css';
import '../styles/starts.css';
import '../styles/tour.css';
import '../styles/supply.css';
import '../styles/scenario-editor.css';
import '../styles/town.css';
import '../styles/town-hall.css';
import '../styles/people.css';
import '../styles/hall-pages.css';
import '../styles/realm.css';
import '../styles/ceremony.css';
import '../styles/pictures.css';
import '../styles/motion.css';
