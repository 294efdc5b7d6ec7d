export type Group<Member> = [Member, ...Member[]];

/** The members by key, in order of first appearance. `Map.groupBy` needs Node 21. */
export function groupedBy<Member, Key = string>(
  members: Iterable<Member>,
  keyOf: (member: Member) => Key,
): Map<Key, Group<Member>> {
  const groups = new Map<Key, Group<Member>>();
  for (const member of members) {
    const key = keyOf(member);
    const group = groups.get(key);
    if (group) group.push(member);
    else groups.set(key, [member]);
  }
  return groups;
}
