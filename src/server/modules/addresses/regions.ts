import { areaList } from '@vant/area-data';
import type { Region } from '#generated/types';

const { province_list: provinces, city_list: cities, county_list: districts } = areaList;
const NAMES = new Map(Object.entries({ ...provinces, ...cities, ...districts }));

/** Stands for no city where a province governs its counties itself. */
const NO_CITY = /直辖县/;

const cityOf = (id: string) => `${id.slice(0, 4)}00`;
const provinceOf = (id: string) => `${id.slice(0, 2)}0000`;

function describeRegion([id, name]: [string, string]): Region {
  const above = [provinceOf(id), cityOf(id)]
    .map((parent) => NAMES.get(parent) ?? '')
    .filter((parent) => !NO_CITY.test(parent));
  // A municipality is its own city.
  return { id, name, fullName: [...new Set([...above, name])].filter(Boolean).join(' ') };
}

export const listProvinces = () => Object.entries(provinces).map(describeRegion);

/** Undefined for a division that does not exist. */
export function childrenOf(id: string): Region[] | undefined {
  if (!NAMES.has(id)) return undefined;
  const [level, parentOf] = id in provinces ? [cities, provinceOf] : [districts, cityOf];
  return Object.entries(level)
    .filter(([child]) => parentOf(child) === id)
    .map(describeRegion);
}

export const regionsNamed = (part: string) =>
  [...NAMES].filter(([, name]) => part && name.includes(part)).map(describeRegion);

export function findDistrict(id: string): Region | undefined {
  const name = districts[id];
  return name ? describeRegion([id, name]) : undefined;
}
