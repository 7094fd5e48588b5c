<Entity parent="template_ship">
	<Armour>
		<Melee>3</Melee>
		<Pierce>8</Pierce>
	</Armour>
	<Cost>
		<Resources>
			<wood>120</wood>
		</Resources>
		<Seconds>28</Seconds>
	</Cost>
	<Footprint>
		<MaxSpawnDistance>12</MaxSpawnDistance>
	</Footprint>
	<GarrisonHolder>
		<Capacity>12</Capacity>
		<Takes datatype="tokens">Living Siege Cart</Takes>
		<Heals>0</Heals>
		<Reach>7</Reach>
	</GarrisonHolder>
	<Health>
		<Max>130</Max>
	</Health>
	<Identity>
		<Name>Transport</Name>
		<Description>Carries land units over water.</Description>
		<Classes datatype="tokens">Transport</Classes>
	</Identity>
	<Offer>
		<Age>2</Age>
		<Rank>2</Rank>
	</Offer>
	<UnitAI>
		<Stance>passive</Stance>
	</UnitAI>
	<UnitMotion>
		<WalkSpeed>7.4</WalkSpeed>
	</UnitMotion>
	<VisualActor>
		<Actor>units/transport</Actor>
	</VisualActor>
</Entity>
