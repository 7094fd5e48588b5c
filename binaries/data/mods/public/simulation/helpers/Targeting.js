/** @typedef {{ Type: string, Allows: (entity: number, target: number) => boolean, new (target: number): Order }} TargetOrder */

/** @type {TargetOrder[]} What a right click can mean, the likeliest first. */
const NATURAL_ORDERS = [OrderTakeRelic, OrderStoreRelic, OrderReturn, OrderRepair, OrderGather, OrderTrade, OrderHeal, OrderConvert, OrderAttack,
	OrderGarrison];

/** @type {TargetOrder[]} */
const TargetOrders = [...NATURAL_ORDERS, OrderGuard, OrderFollow];

/** @type {(entity: number, target: number) => TargetOrder | undefined} What a right click on the target has the unit do, other than walk. */
function ChooseOrder(entity, target)
{
	return NATURAL_ORDERS.find(Type => Type.Allows(entity, target) &&
		(Type !== OrderAttack || OwnerOf(target) === GAIA && !IsA(target, "Herd") || OfOwner(entity, IID_Diplomacy).IsEnemy(OwnerOf(target))));
}

/** @type {(player: number, target: number) => boolean} Whether it is there, and the player sees or remembers it. */
function IsKnownTo(player, target)
{
	return IsPresent(target) && Query(target, IID_Identity) !== null && (OwnerOf(target) === player ||
		System(IID_RangeManager).GetLosVisibility(target, player) !== "hidden" || System(IID_FogMemory).List(player, target).length > 0);
}

for (const [name, value] of Object.entries({ TargetOrders, ChooseOrder, IsKnownTo }))
	Engine.RegisterGlobal(name, value);
