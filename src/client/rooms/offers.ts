import type { Offer } from './kind.ts';
import { kindOf } from './kinds.ts';
import { isHost, type Room } from './room.ts';

const CLOSING = 'Closing puts everyone out, and ends the game for good.';
const CLOSING_WITH_RESULTS = 'Closing puts everyone out, and wipes the results, unless you have saved them.';

function hostOffers({ locked, listed, list }: Room, hasResults: boolean): Offer[] {
  return [
    ...(list?.skippedCount ? [{ name: 'skipped', label: 'Skipped lines' } as const] : []),
    {
      name: locked ? 'unlock' : 'lock',
      label: locked ? 'Unlock the room' : 'Lock the room',
      run: (controls) => controls.lock(!locked),
    },
    {
      name: listed ? 'unlist' : 'list',
      label: listed ? 'Stop listing it' : 'List it publicly',
      run: (controls) => controls.advertise(!listed),
    },
    {
      name: 'close',
      label: 'Close the room',
      warning: hasResults ? CLOSING_WITH_RESULTS : CLOSING,
      run: (controls) => controls.close(),
    },
  ];
}

/** What this member may do now, besides a move. */
export function offersIn(room: Room): Offer[] {
  const kind = kindOf(room);
  const seat: Offer = { name: 'seat', label: 'Take a seat', run: (controls) => controls.takeSeat() };
  const maySit = room.you.watching && room.playerCount < kind.maxPlayers && !room.list;
  const own = kind.offers(room);
  const hasResults = own.some(({ name }) => name === 'save');
  return [
    ...own,
    ...(maySit ? [seat] : []),
    { name: 'players', label: 'Players', run: (controls) => controls.showRoster() },
    ...(isHost(room) ? hostOffers(room, hasResults) : []),
    { name: 'leave', label: 'Leave', warning: kind.leavingWarning(room), run: (controls) => controls.leave() },
  ];
}
