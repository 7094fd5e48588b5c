<Entity parent="template_tree">
	<Identity>
		<Name>Oak</Name>
	</Identity>
	<VisualActor>
		<Actor>gaia/oak</Actor>
	</VisualActor>
</Entity>
