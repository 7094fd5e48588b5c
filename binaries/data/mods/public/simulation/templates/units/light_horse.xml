<Entity parent="units/scout">
	<Attack>
		<Damage>
			<Melee>7</Melee>
			<Monk>10</Monk>
		</Damage>
	</Attack>
	<Health>
		<Max>68</Max>
	</Health>
	<Identity>
		<Name>Light Horse</Name>
		<Description>Swift and far-sighted. Hard to convert.</Description>
	</Identity>
	<Offer>
		<Age>3</Age>
		<Technology>light_saddles</Technology>
	</Offer>
	<Vision>
		<Range>38</Range>
	</Vision>
</Entity>
