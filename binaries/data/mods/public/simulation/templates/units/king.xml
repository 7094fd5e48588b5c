<Entity parent="template_person">
	<Cost>
		<Resources>
			<gold>0</gold>
		</Resources>
		<Seconds>1</Seconds>
	</Cost>
	<Health>
		<Max>80</Max>
	</Health>
	<Identity>
		<Name>King</Name>
		<Description>In regicide, his death is your defeat.</Description>
		<Classes datatype="tokens">King Foot</Classes>
	</Identity>
	<UnitAI>
		<Stance>passive</Stance>
	</UnitAI>
	<UnitMotion>
		<WalkSpeed>6.4</WalkSpeed>
	</UnitMotion>
	<VisualActor>
		<Actor>units/king</Actor>
	</VisualActor>
</Entity>
