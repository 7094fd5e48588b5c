<Entity parent="template_trace">
	<VisualActor>
		<Actor>gaia/stump</Actor>
	</VisualActor>
</Entity>
