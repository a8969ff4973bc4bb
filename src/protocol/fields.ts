import * as z from 'zod';
import { MAX_TEXT_LENGTH, type Range } from './terms.ts';

export const text = z.string().max(MAX_TEXT_LENGTH);

/** Sent again, on any connection, a request with the same key gets its first reply and changes nothing. */
export const key = z.string().min(1).max(MAX_TEXT_LENGTH).optional();

/** A request with no fields, or a reply that is only `ok`. */
export const nothing: z.ZodType<object> = z.object({});

export const setting = ({ min, max }: Range): z.ZodOptional<z.ZodInt> => z.int().min(min).max(max).optional();
