<Entity parent="template_player">
	<Striker>
		<Depth op="add">2</Depth>
	</Striker>
</Entity>
