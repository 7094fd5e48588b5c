<Entity parent="template_unit">
	<Armour>
		<Siege>0</Siege>
	</Armour>
	<Cost>
		<Population>1</Population>
	</Cost>
	<Footprint>
		<Circle radius="1.7"/>
		<Height>3</Height>
	</Footprint>
	<Health>
		<DeathSound>collapse</DeathSound>
	</Health>
	<Identity>
		<Classes datatype="tokens">Military Siege Repairable Vital</Classes>
	</Identity>
	<Offer>
		<At>buildings/workshop</At>
	</Offer>
	<Position>
		<TurnRate>5</TurnRate>
	</Position>
	<UnitMotion>
		<WalkSpeed>3.3</WalkSpeed>
		<PassabilityClass>large</PassabilityClass>
	</UnitMotion>
</Entity>
