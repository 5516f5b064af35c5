/** Photo mode is a workspace of its own, with a free camera and none of the panels. */

import { t } from '#shared/text/translate';
import type { Workspace } from '../../feature';
import { groundsPicture } from '../scene/picture';
import { GROUNDS } from '../setting';
import { useFestival } from '../store';
import { lookTool } from '../tools/look';
import { closePhotoMode, exportPhoto, PHOTO, takeNow } from './camera-bag';
import { PhotoLayout } from './layout';

/** A click opens nothing, since there is no panel to open it in. */
const TOOLS = [{ ...lookTool, use: () => undefined }];

export const photoWorkspace: Workspace = {
  ...GROUNDS,
  id: PHOTO,
  setting: PHOTO,
  name: () => t('photo.title'),
  picture: {
    scene: groundsPicture.scene,
    pools: groundsPicture.pools,
    framing: groundsPicture.framing,
    update: (shown, frame) => groundsPicture.update(shown, frame),
    take: takeNow,
  },
  isPicturedInSaves: false,
  Layout: PhotoLayout,
  tools: () => TOOLS,
  doubleClick: undefined,
  secondary: exportPhoto,
  stepBack() {
    if (useFestival.getState().arePanelsHidden) useFestival.setState({ arePanelsHidden: false });
    else closePhotoMode();
    return true;
  },
};
