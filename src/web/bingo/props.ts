import type { HallView } from '../../protocol/room-views.ts';
import type { RoomProps } from '../rooms/props.ts';

export type HallProps = RoomProps<HallView>;
