<Entity parent="template_trace">
	<Lifetime>
		<Look>spent</Look>
	</Lifetime>
	<VisualActor>
		<Actor>buildings/farm</Actor>
	</VisualActor>
</Entity>
