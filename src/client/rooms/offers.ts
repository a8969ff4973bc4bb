import type { Offer } from './kind.ts';
import { kindOf } from './kinds.ts';
import { isHost, type Room } from './room.ts';

const CLOSING = 'Closing puts everyone out, and ends the game for good.';

function hostOffers({ locked, listed, list }: Room): Offer[] {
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
    { name: 'close', label: 'Close the room', warning: CLOSING, run: (controls) => controls.close() },
  ];
}

/** What this member may do now, besides a move. */
export function offersIn(room: Room): Offer[] {
  const kind = kindOf(room);
  const seat: Offer = { name: 'seat', label: 'Take a seat', run: (controls) => controls.takeSeat() };
  const maySit = room.you.watching && room.playerCount < kind.maxPlayers && !room.list;
  return [
    ...kind.offers(room),
    ...(maySit ? [seat] : []),
    { name: 'players', label: 'Players', run: (controls) => controls.showRoster() },
    ...(isHost(room) ? hostOffers(room) : []),
    { name: 'leave', label: 'Leave', warning: kind.leavingWarning(room), run: (controls) => controls.leave() },
  ];
}
