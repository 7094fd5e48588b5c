<Entity parent="template_trace">
	<VisualActor>
		<Actor>gaia/rubble</Actor>
	</VisualActor>
</Entity>
