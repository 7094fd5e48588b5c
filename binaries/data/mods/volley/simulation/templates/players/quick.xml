<Entity parent="template_player">
	<Striker>
		<Reach op="mul">1.5</Reach>
	</Striker>
</Entity>
