const same = TS_ASSERT_UNEVAL_EQUALS;
const list = Object.freeze([3, 10, 2]);
same(list.toSorted(), [10, 2, 3]);
same(list.toSorted((a, b) => a - b), [2, 3, 10]);
same(list.toReversed(), [2, 10, 3]);
same(list.toSpliced(1, 1, "a", "b"), [3, "a", "b", 2]);
same(list.toSpliced(1), [3]);
same(list.with(-1, 7), [3, 10, 7]);
TS_ASSERT_EXCEPTION(() => list.with(3, 7));
same([list.findLast(x => x > 2), list.findLastIndex(x => x > 2), list.findLastIndex(x => x > 10)], [10, 1, -1]);
same([...Int8Array.of(3, 10, 2).toSorted()], [2, 3, 10]);
TS_ASSERT(Int8Array.of(1).with(0, 2) instanceof Int8Array);

same(Object.entries(Object.groupBy(list, x => x % 2 ? "odd" : "even")), [["odd", [3]], ["even", [10, 2]]]);
same([...Map.groupBy(list, (x, index) => index > 0)], [[false, [3]], [true, [10, 2]]]);

const [large, small] = [new Set([1, 2, 3, 4]), new Set([5, 3, 1])];
same([...large.union(small)], [1, 2, 3, 4, 5]);
same([...large.intersection(small)], [3, 1]);
same([...large.difference(small)], [2, 4]);
same([...large.symmetricDifference(small)], [2, 4, 5]);
same([large.isSupersetOf(new Map([[2, 0]])), small.isSubsetOf(large), large.isDisjointFrom(new Set([9]))], [true, false, true]);
TS_ASSERT_EXCEPTION(() => large.union([1]));

same(["a\uD800".isWellFormed(), "a\u{10000}".isWellFormed(), "a\uD800".toWellFormed()], [false, true, "a\uFFFD"]);
same(Object.keys(Promise.withResolvers()), ["promise", "resolve", "reject"]);
same(Object.keys(Array.prototype), []);

const nested = deepfreeze({ "inner": {} });
same([Object.isFrozen(nested), Object.isFrozen(nested.inner)], [true, false]);
