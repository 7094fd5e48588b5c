<Entity parent="template_person">
	<Armour>
		<Cavalry>0</Cavalry>
	</Armour>
	<Attack>
		<Range>1.1</Range>
		<Reload>1.4</Reload>
		<Prefers datatype="tokens">Unit</Prefers>
	</Attack>
	<Footprint>
		<Circle radius="1.2"/>
		<Height>3.2</Height>
	</Footprint>
	<Identity>
		<Classes datatype="tokens">Military Cavalry</Classes>
	</Identity>
	<Offer>
		<At>buildings/stable</At>
	</Offer>
	<UnitMotion>
		<WalkSpeed>6.8</WalkSpeed>
	</UnitMotion>
</Entity>
