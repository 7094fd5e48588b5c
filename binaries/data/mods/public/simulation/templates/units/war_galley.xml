<Entity parent="units/galley">
	<Attack>
		<Damage>
			<Pierce>8</Pierce>
			<Ship>10</Ship>
			<Building>7</Building>
		</Damage>
		<Range>26</Range>
	</Attack>
	<Health>
		<Max>165</Max>
	</Health>
	<Identity>
		<Name>War Galley</Name>
		<Description>A heavier warship.</Description>
	</Identity>
	<Offer>
		<Age>3</Age>
		<Technology>clinker_hulls</Technology>
	</Offer>
	<Vision>
		<Range>36</Range>
	</Vision>
</Entity>
