<Entity parent="units/knight">
	<Armour>
		<Melee>2</Melee>
		<Pierce>3</Pierce>
	</Armour>
	<Attack>
		<Damage>
			<Melee>13</Melee>
		</Damage>
	</Attack>
	<Health>
		<Max>145</Max>
	</Health>
	<Identity>
		<Name>Banneret</Name>
		<Description>The heaviest horse. Rides down archers and engines, but fears spears and monks.</Description>
	</Identity>
	<Offer>
		<Age>4</Age>
		<Technology>heraldry</Technology>
	</Offer>
</Entity>
