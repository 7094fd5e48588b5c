<Entity parent="units/militia">
	<Armour>
		<Melee>1</Melee>
		<Pierce>1</Pierce>
	</Armour>
	<Attack>
		<Damage>
			<Melee>8</Melee>
			<Building>3</Building>
		</Damage>
	</Attack>
	<Health>
		<Max>62</Max>
	</Health>
	<Identity>
		<Name>Swordsman</Name>
		<Description>A sturdy foot soldier. Good against buildings and spearmen.</Description>
	</Identity>
	<Offer>
		<Age>2</Age>
		<Technology>arming_swords</Technology>
	</Offer>
	<VisualActor>
		<Actor>units/swordsman</Actor>
	</VisualActor>
</Entity>
