import info from '../data/list.json';
import type { ListInfo } from '../small-forms.js';

export async function loadListInfo(): Promise<ListInfo> {
  return info;
}
