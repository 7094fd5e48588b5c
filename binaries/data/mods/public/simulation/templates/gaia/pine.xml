<Entity parent="template_tree">
	<Identity>
		<Name>Pine</Name>
	</Identity>
	<VisualActor>
		<Actor>gaia/pine</Actor>
	</VisualActor>
</Entity>
