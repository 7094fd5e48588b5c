<Entity parent="units/swordsman">
	<Armour>
		<Melee>2</Melee>
		<Pierce>2</Pierce>
	</Armour>
	<Attack>
		<Damage>
			<Melee>13</Melee>
			<Building>5</Building>
		</Damage>
	</Attack>
	<Health>
		<Max>80</Max>
	</Health>
	<Identity>
		<Name>Champion</Name>
		<Description>The best of the foot. Good against buildings and spearmen.</Description>
	</Identity>
	<Offer>
		<Age>4</Age>
		<Technology>greatswords</Technology>
	</Offer>
	<VisualActor>
		<Actor>units/champion</Actor>
	</VisualActor>
</Entity>
