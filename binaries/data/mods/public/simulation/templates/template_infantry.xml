<Entity parent="template_person">
	<Armour>
		<Infantry>0</Infantry>
	</Armour>
	<Attack>
		<Range>0.9</Range>
		<Reload>1.4</Reload>
		<Prefers datatype="tokens">Unit</Prefers>
	</Attack>
	<Identity>
		<Classes datatype="tokens">Military Infantry Foot</Classes>
	</Identity>
	<Offer>
		<At>buildings/barracks</At>
	</Offer>
	<UnitMotion>
		<WalkSpeed>4.8</WalkSpeed>
	</UnitMotion>
</Entity>
