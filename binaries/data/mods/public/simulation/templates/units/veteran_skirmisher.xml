<Entity parent="units/skirmisher">
	<Armour>
		<Melee>0</Melee>
		<Pierce>5</Pierce>
	</Armour>
	<Attack>
		<Damage>
			<Pierce>3</Pierce>
			<Archer>5</Archer>
		</Damage>
		<Range>21</Range>
	</Attack>
	<Health>
		<Max>40</Max>
	</Health>
	<Identity>
		<Name>Veteran Skirmisher</Name>
		<Description>Shrugs off arrows, and kills archers.</Description>
	</Identity>
	<Offer>
		<Age>3</Age>
		<Technology>weighted_javelins</Technology>
	</Offer>
</Entity>
