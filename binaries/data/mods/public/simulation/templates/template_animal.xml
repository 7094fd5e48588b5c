<Entity parent="template_unit">
	<Armour>
		<Game>0</Game>
	</Armour>
	<Footprint>
		<Height>1.4</Height>
	</Footprint>
	<Identity>
		<Classes datatype="tokens">Animal Overlooked</Classes>
	</Identity>
	<UnitAI>
		<Stance>aggressive</Stance>
	</UnitAI>
	<UnitMotion>
		<WalkSpeed>3.4</WalkSpeed>
	</UnitMotion>
	<Vision>
		<Range>12</Range>
	</Vision>
</Entity>
