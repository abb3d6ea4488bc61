/** The ways in which a question gets no answer. */

/** `field` names the argument at fault, such as "players.1". */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string | null} [field]
   */
  constructor(message, field = null) {
    super(message);
    this.field = field;
  }
}

/** The engine cannot be reached. The shell says so; pages need not. */
export class ServerGone extends Refusal {}
