import { errorCode } from './startup-error';

/** The blob store could not be reached. What was asked of it may work later. */
export class StoreOutage extends Error {}

const LOST_CONNECTION =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error)/;

/** PostgreSQL's codes for a lost connection, a shutdown and a start-up, and the system's for a dead peer. */
const OUTAGE_CODE = /^(08...|57P0[123]|53300|ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT)$/;

/** Whether the database or the store is away, as opposed to having refused something. */
export const isOutage = (error: unknown): boolean =>
  error instanceof StoreOutage ||
  OUTAGE_CODE.test(String(errorCode(error))) ||
  (error instanceof Error && (LOST_CONNECTION.test(error.message) || isOutage(error.cause)));
