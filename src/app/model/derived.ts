import { memoiseLast } from '../../base/memoise.ts';
import { parse, type Robots } from '../../robots/parse.ts';
import { originOf } from '../../url/request-path.ts';
import { readTypedList, type TypedList } from '../../lists/typed-list.ts';
import { useStore, type State } from './store.ts';

const parseText = memoiseLast(parse);
const readUrls = memoiseLast(readTypedList);
const readSite = memoiseLast(originOf);

export const selectRobots = ({ draft }: State): Robots => parseText(draft.text);
const selectTypedUrls = ({ draft }: State): TypedList => readUrls(draft.urls);
/** The site's origin, or null if none is set. */
export const selectSite = ({ draft }: State): string | null => readSite(draft.site);

export const useRobots = (): Robots => useStore(selectRobots);
export const useTypedUrls = (): TypedList => useStore(selectTypedUrls);
export const useSite = (): string | null => useStore(selectSite);
