/**
 * An answer's notices, without those about the painted range's text, which the editor shows.
 * @param {{notices: string[], notice_fields: (string | null)[]} | undefined} answer
 * @param {string} field the command's name for that range
 */
export function otherNotices(answer, field) {
  return answer?.notices.filter((_, at) => answer.notice_fields[at] !== field);
}
