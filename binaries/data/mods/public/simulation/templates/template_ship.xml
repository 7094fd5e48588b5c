<Entity parent="template_unit">
	<Armour>
		<Ship>0</Ship>
		<Pierce>4</Pierce>
	</Armour>
	<Cost>
		<Population>1</Population>
	</Cost>
	<Footprint>
		<Circle radius="2.4"/>
		<Height>4</Height>
	</Footprint>
	<Health>
		<DeathSound>splash</DeathSound>
	</Health>
	<Identity>
		<Classes datatype="tokens">Ship Repairable</Classes>
	</Identity>
	<Offer>
		<At>buildings/dock</At>
	</Offer>
	<Position>
		<TurnRate>5</TurnRate>
		<Floating>true</Floating>
	</Position>
	<UnitMotion>
		<WalkSpeed>6.8</WalkSpeed>
		<PassabilityClass>ship</PassabilityClass>
	</UnitMotion>
	<Vision>
		<Range>28</Range>
	</Vision>
</Entity>
